type Stop = () => Promise<void>;

// SIGHUP too, because children have their own sessions and would outlive a closed terminal.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const applicationStops: Stop[] = [];
const cleanups = new Set<Stop>();
let listening = false;
let shuttingDown = false;

async function shutDown(): Promise<void> {
  // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
  if (shuttingDown) return;
  shuttingDown = true;
  for (const stop of [...applicationStops.toReversed(), ...cleanups]) {
    try {
      await stop();
    } catch (error) {
      console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
      process.exitCode = 1;
    }
  }
  process.exit();
}

function listen(): void {
  if (listening) return;
  listening = true;
  for (const signal of SIGNALS) process.on(signal, () => void shutDown());
}

/** On a signal, runs each `stop`, the latest first, then closes open data folders and exits. */
export function onShutdown(stop: Stop): void {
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
