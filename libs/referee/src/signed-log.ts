import { count } from '@crownhead/contracts';
import { z } from 'zod';
import { type Fault, type GameSignature, signatureFault, type TrustedKeys } from './signatures.js';
import type { GameState } from './state.js';
import { misfitOf, parseLine } from './strict-json.js';
import { verifyLines } from './verify-lines.js';

export type LogVerdict =
  | { readonly ok: true; readonly state: GameState; readonly keyId: string }
  /** A fault of the events, of the signature, or both in that order. */
  | { readonly ok: false; readonly faults: readonly Fault[] };

const text = z.string();
const signatureLine = z.object({
  signature: z.object({ gameId: text, seq: count, keyId: text, value: text }),
});
const chainEnd = z.object({ gameId: text, seq: count, hash: text });
const SIGNATURE_START = /^\{\s*"signature"/;

/** The events as they are stored, a line each, and then the signature. */
export const writeSignedLog = (events: readonly string[], signature?: GameSignature): string =>
  [...events, ...(signature ? [JSON.stringify({ signature })] : [])].join('\n') + '\n';

function readSignature(line: string): GameSignature {
  const value = parseLine(line);
  const misfit = misfitOf(signatureLine, value);
  if (misfit) throw new Error(misfit);
  return signatureLine.parse(value).signature;
}

/** What the last event says of itself, true or not. */
function claimOf(line = '') {
  try {
    return chainEnd.parse(parseLine(line));
  } catch {
    return undefined;
  }
}

/** `rest` is the signature's line and all after it. Gives its key, if nothing is wrong with it. */
function checkSignature(
  events: readonly string[],
  [line, ...more]: readonly string[],
  keys: TrustedKeys,
): { faults: Fault[]; keyId?: string } {
  // An event that cannot be read is a fault already.
  const claim = claimOf(events.at(-1));
  if (!claim) return { faults: [] };
  const last = claim.seq;
  const faultAt = (seq: number, message: string) => ({ faults: [{ seq, message }] });
  if (line === undefined)
    return faultAt(
      last + 1,
      `The log stops after seq ${last} with no signature: its end is cut off`,
    );
  if (more.length > 0)
    return faultAt(last + 1, `The signature, after seq ${last}, is not the last line`);
  let signature: GameSignature;
  try {
    signature = readSignature(line);
  } catch (error) {
    return faultAt(last, `The signature is damaged. ${(error as Error).message}`);
  }
  const fault = signatureFault(claim, signature, keys);
  return fault ? { faults: [fault] } : { faults: [], keyId: signature.keyId };
}

/** Checks an exported log, whatever its line endings and blank lines. Only `keys` are trusted. */
export function verifySignedLog(log: string, keys: TrustedKeys): LogVerdict {
  const lines = (log.match(/[^\r\n]+/g) ?? []).map((line) => line.trim()).filter(Boolean);
  const signedAt = lines.findIndex((line) => SIGNATURE_START.test(line));
  const events = signedAt < 0 ? lines : lines.slice(0, signedAt);
  const replayed = verifyLines(events);
  const { faults, keyId } = checkSignature(events, lines.slice(events.length), keys);
  if (replayed.ok)
    return keyId === undefined ? { ok: false, faults } : { ok: true, state: replayed.state, keyId };
  const { seq, message } = replayed;
  return { ok: false, faults: [{ seq, message }, ...faults] };
}
