import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { holdFile, readPid } from '../folder/layout.js';
import { isRunning, sendSignal } from '../processes/identity.js';
import type { ServerName } from '../servers/addresses.js';
import { waitUntil } from '../wait-until.js';

/** The faults that can be dealt to a process, wherever it runs. */
export interface ServerControl {
  /** Ends it, by default with SIGKILL, and keeps it down. */
  halt(signal?: NodeJS.Signals): Promise<void>;
  /** Lets it run again, without waiting until it is ready. */
  resume(): Promise<void>;
  freeze(): Promise<void>;
  thaw(): Promise<void>;
}

/** Servers that run elsewhere, such as in containers, for a cluster to use instead of its own. */
export type GivenServers = Record<ServerName, ServerControl & { address: string }>;

export function requirePid(folder: string, name: string): number {
  const pid = readPid(folder, name);
  if (!pid) throw new Error(`No process named ${name} is running.`);
  return pid;
}

function childrenOf(parent: number): number[] {
  return execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([pid, ppid]) => (pid && ppid === parent ? [pid] : []));
}

/** Controls a process of a data folder through its pid file and its hold file. */
export function localControl(folder: string, name: string): ServerControl {
  function signalAll(signal: NodeJS.Signals): number[] {
    const pid = requirePid(folder, name);
    // Postgres serves each connection from a process of its own.
    const pids = name === 'postgres' ? [pid, ...childrenOf(pid)] : [pid];
    for (const each of pids) sendSignal(each, signal);
    return pids;
  }
  return {
    async halt(signal = 'SIGKILL') {
      writeFileSync(holdFile(folder, name), '');
      const pids = signalAll(signal);
      await waitUntil(`${name} to end`, () => !pids.some(isRunning));
    },
    resume: async () => rmSync(holdFile(folder, name), { force: true }),
    freeze: async () => void signalAll('SIGSTOP'),
    thaw: async () => void signalAll('SIGCONT'),
  };
}
