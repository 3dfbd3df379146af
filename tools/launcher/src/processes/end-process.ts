import { waitUntil } from '../wait-until.js';
import { sendSignal } from './identity.js';

export interface Ending {
  signal: NodeJS.Signals;
  /** How long the process may take over it before it is killed. */
  graceMs: number;
}

/** Asks a process, or with a negative id its group, to end, also if it is stopped. */
export function askToEnd(target: number, { signal }: Ending): void {
  sendSignal(target, signal);
  sendSignal(target, 'SIGCONT');
}

export async function endProcess(
  target: number,
  ending: Ending,
  hasEnded: () => boolean,
): Promise<void> {
  if (hasEnded()) return;
  askToEnd(target, ending);
  const killer = setTimeout(() => sendSignal(target, 'SIGKILL'), ending.graceMs);
  try {
    await waitUntil(`process ${Math.abs(target)} to end`, hasEnded, ending.graceMs + 30_000);
  } finally {
    clearTimeout(killer);
  }
}
