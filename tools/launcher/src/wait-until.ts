import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Polls `condition`. `what` completes the sentence "Waited 60 s for …". */
export async function waitUntil(
  what: string,
  condition: () => boolean | Promise<boolean>,
  timeoutMs = 60_000,
): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs / 1000} s for ${what}.`);
    await sleep(POLL_MS);
  }
}
