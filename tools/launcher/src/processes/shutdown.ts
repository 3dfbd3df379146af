import { setTimeout as sleep } from 'node:timers/promises';

type Stop = () => Promise<void>;

// SIGHUP too, because children have their own sessions and would outlive a closed terminal.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A stop may be waiting for a server that no longer answers. */
const PATIENCE_MS = 9_500;

const applicationStops: Stop[] = [];
const cleanups = new Set<Stop>();
let plannedWaitMs = 0;
let listening = false;
let shuttingDown = false;

function report(error: unknown): void {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

async function runInTurn(stops: Iterable<Stop>): Promise<void> {
  for (const stop of stops) {
    try {
      await stop();
    } catch (error) {
      report(error);
    }
  }
}

async function shutDown(): Promise<void> {
  // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
  if (shuttingDown) return;
  shuttingDown = true;
  const stopped = runInTurn(applicationStops.toReversed()).then(() => true);
  const patienceMs = plannedWaitMs + PATIENCE_MS;
  // That is no failure: whatever was acknowledged is stored, and the rest is sent again.
  if (!(await Promise.race([stopped, sleep(patienceMs, false)])))
    console.warn(`Stopped without waiting further, after ${patienceMs / 1000} s.`);
  await runInTurn(cleanups);
  process.exit();
}

function listen(): void {
  if (listening) return;
  listening = true;
  for (const signal of SIGNALS) process.on(signal, () => void shutDown());
}

/**
 * On a signal, runs each `stop`, the latest first, then closes open data folders and exits.
 * `waitMs` is how long this one waits on purpose.
 */
export function onShutdown(stop: Stop, waitMs = 0): void {
  plannedWaitMs += waitMs;
  listen();
  applicationStops.push(stop);
}

/** Like `onShutdown`, for what the application still needs while it stops. Returns the undo. */
export function afterShutdown(cleanup: Stop): () => void {
  listen();
  cleanups.add(cleanup);
  return () => void cleanups.delete(cleanup);
}

/** A start that a signal cut short has not failed: it waits for the shutdown to end the process. */
export function failUnlessShuttingDown(error: unknown): Promise<never> {
  return shuttingDown ? new Promise(() => {}) : Promise.reject(error);
}
