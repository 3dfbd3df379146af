import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { keysIn, printable, trust, verdictOf, verifySignedLog } from '@crownhead/referee';

const MEBIBYTE = 1_048_576;
/** Some 35,000 events. A long game has 300. */
const MOST_LOG_MIB = 16;
const MOST_KEYS_MIB = 1;

async function readText(file: string, mostMib: number): Promise<string> {
  const name = JSON.stringify(file);
  const bytes = await buffer(createReadStream(file, { end: mostMib * MEBIBYTE })).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code === 'ENOENT') throw new Error(`there is no file ${name}`);
      throw cause.code === 'EISDIR' ? new Error(`${name} is a folder, not a file`) : cause;
    },
  );
  if (bytes.length > mostMib * MEBIBYTE) throw new Error(`${name} is over ${mostMib} MiB`);
  if (bytes.subarray(0, 4).includes(0))
    throw new Error(`${name} is not UTF-8 text: save it again as UTF-8`);
  return new TextDecoder().decode(bytes);
}

async function readKeys(file: string) {
  const text = await readText(file, MOST_KEYS_MIB);
  const advice = 'give --key the saved answer of /v1/audit/keys';
  let keySet: unknown;
  try {
    keySet = JSON.parse(text);
  } catch (cause) {
    throw new Error(`${JSON.stringify(file)} is not JSON: ${advice}`, { cause });
  }
  const keys = keysIn(keySet);
  if (keys.length === 0) throw new Error(`${JSON.stringify(file)} has no Ed25519 key: ${advice}`);
  return trust(keys);
}

/** Needs no server, and trusts only the keys in `keyFile`. */
export async function verifyFile(file: string, keyFile: string, asJson = false): Promise<void> {
  const keys = await readKeys(keyFile);
  const verdict = verifySignedLog(await readText(file, MOST_LOG_MIB), keys);
  if (!verdict.ok) {
    process.exitCode = 1;
    const faults = verdict.faults.map(({ seq, message }) => ({ seq, message: printable(message) }));
    if (asJson) console.log(JSON.stringify({ ok: false, faults }));
    else for (const { seq, message } of faults) console.log(`Fails at seq ${seq}: ${message}`);
    return;
  }
  const { state, keyId } = verdict;
  const { status } = verdictOf(state);
  const { id: gameId, seq: events, ending } = state;
  if (asJson)
    return console.log(JSON.stringify({ ok: true, gameId, events, status, ...ending, keyId }));
  const result = `${ending?.winner ? `${ending.winner} wins, ` : ''}${ending?.reason}`;
  console.log(`Verified: game ${gameId}, ${events} events, ${status} (${result}).`);
  console.log(`Signed by key ${printable(keyId)}.`);
}
