import { setTimeout as sleep } from 'node:timers/promises';

const INTERVAL_MS = 10;
const PATIENCE_MS = 60_000;

/** Asks until the answer is yes. `awaited` ends the sentence "Gave up waiting for …". */
export async function pollUntil(awaited: string, isDone: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${awaited}.`);
    await sleep(INTERVAL_MS);
  }
}
