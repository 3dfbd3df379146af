import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@crownhead/client';
import type { VerificationFault, VerificationReport } from '@crownhead/contracts';
import { SingleBar } from 'cli-progress';
import { operatorClient, type OperatorOptions } from '../operator.js';

export interface VerifyOptions extends OperatorOptions {
  game?: string;
  from?: string;
  to?: string;
  variant?: string;
  json?: boolean;
}

const LOOK_EVERY_MS = 250;
/** A job can outlast the operator's token, which is good for 15 minutes. */
const NEW_TOKEN_EVERY_MS = 300_000;

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function renewingClient(options: OperatorOptions): () => Promise<Client> {
  let client: Client | undefined;
  let madeAt = 0;
  return async () => {
    if (client && performance.now() < madeAt + NEW_TOKEN_EVERY_MS) return client;
    client?.close();
    madeAt = performance.now();
    return (client = await operatorClient(options));
  };
}

/** Shows a bar on a terminal, and cancels the job on Ctrl-C. */
async function follow(operator: () => Promise<Client>, started: VerificationReport) {
  const bar = new SingleBar({
    format: '{bar} {percentage}% | games: {games} | at fault: {faults}',
  });
  let interrupted = false;
  const interrupt = () => void (interrupted = true);
  process.once('SIGINT', interrupt);
  let report = started;
  try {
    if (!report.finishedAt) bar.start(1, report.progress, report);
    while (!report.finishedAt) {
      await sleep(LOOK_EVERY_MS);
      const client = await operator();
      const job = { verificationId: report.id };
      report = await (interrupted ? client.cancelVerification(job) : client.getVerification(job));
      bar.update(report.progress, report);
    }
  } finally {
    bar.stop();
    process.off('SIGINT', interrupt);
  }
  return report;
}

async function* faultsOf(client: Client, verificationId: string): AsyncIterable<VerificationFault> {
  let cursor: string | undefined;
  do {
    const page = await client.listVerificationFaults({ verificationId, cursor, limit: 100 });
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** The server has already made a fault's text safe to print. */
export async function verifyOnServer({ game, from, to, variant, json, ...where }: VerifyOptions) {
  const operator = renewingClient(where);
  const client = await operator();
  const report = await follow(
    operator,
    await (game === undefined
      ? client.verifyGames({ from, to, variant })
      : client.verifyGame({ gameId: game })),
  );
  for await (const fault of faultsOf(await operator(), report.id))
    console.log(
      json ? JSON.stringify(fault) : `${fault.gameId} fails at seq ${fault.seq}: ${fault.message}`,
    );

  const { status, games, events, faults, failure } = report;
  if (status !== 'passed') process.exitCode = 1;
  const checked = `${counted(games, 'game')}, ${counted(events, 'event')}`;
  if (json) console.log(JSON.stringify(report));
  else if (status === 'passed') console.log(`Verified: ${checked}.`);
  else if (status === 'faulty')
    console.log(`At fault: ${faults.toLocaleString('en')} of ${checked}.`);
  else throw new Error(failure ?? `The verification was cancelled after ${checked}.`);
}
