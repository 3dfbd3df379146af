import { existsSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DataFolder } from '../folder/data-folder.js';
import { holdFile } from '../folder/layout.js';
import { waitUntil } from '../wait-until.js';
import { launch, type Program } from './child.js';

const FIRST_DELAY_MS = 50;
const LONGEST_DELAY_MS = 5000;
/** A process that lived this long was not in a crash loop. */
const STEADY_MS = 10_000;
const HOLD_POLL_MS = 100;
const FAILED_STARTS_ALLOWED = 5;
/** Long, because a server may first have to replay its log. */
const READY_TIMEOUT_MS = 300_000;

function restartDelayMs(earlyDeaths: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** earlyDeaths, LONGEST_DELAY_MS);
}

/**
 * Starts a program, resolves once it is ready, and restarts it whenever it dies, until it is stopped
 * or its folder closes. While its hold file exists, a program that died stays down.
 */
export async function supervise(
  folder: DataFolder,
  program: Program,
  isReady: () => Promise<boolean>,
): Promise<{ stop(): Promise<void> }> {
  const hold = holdFile(folder.path, program.name);
  rmSync(hold, { force: true });
  let child = launch(folder, program);
  let stopped = false;
  let wasReady = false;
  let failure: unknown;
  const isOver = () => stopped || folder.closing.aborted;

  async function keepRunning(): Promise<void> {
    for (let earlyDeaths = 0; ;) {
      const startedAt = performance.now();
      const exit = await child.exited;
      if (isOver()) return;
      earlyDeaths = performance.now() - startedAt < STEADY_MS ? earlyDeaths + 1 : 0;
      if (!wasReady && earlyDeaths >= FAILED_STARTS_ALLOWED) throw new Error(exit.explain());
      if (wasReady) console.error(`${program.name} ended (${exit.cause}) and will be restarted.`);
      await sleep(restartDelayMs(earlyDeaths));
      while (!isOver() && existsSync(hold)) await sleep(HOLD_POLL_MS);
      if (isOver()) return;
      child = launch(folder, program);
    }
  }
  keepRunning().catch((error: unknown) => {
    failure = error;
    if (wasReady) console.error(`${program.name} could not be restarted: ${String(error)}`);
  });

  async function stop(): Promise<void> {
    stopped = true;
    await child.stop();
  }
  const check = () => {
    folder.closing.throwIfAborted();
    return failure ? Promise.reject(failure) : isReady();
  };
  try {
    await waitUntil(`${program.name} to be ready; see its log`, check, READY_TIMEOUT_MS);
  } catch (error) {
    if (!folder.closing.aborted) await stop();
    throw error;
  }
  wasReady = true;
  return { stop };
}
