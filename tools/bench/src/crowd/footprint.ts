import { readFileSync } from 'node:fs';
import { type Memory, SERVERS } from '../load/memory.js';
import { sum } from '../statistics.js';

/**
 * MiB of our own processes, and their sum. `Rss` counts a page that they share, such as Node's own
 * code, in each of them; `Pss` divides it among them.
 */
export function footprint(pids: Record<string, number>, measure: 'Rss' | 'Pss'): Memory {
  const mibOf = (pid: number) => {
    const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
    return Number(new RegExp(`^${measure}:\\s+(\\d+)`, 'm').exec(rollup)?.[1]) / 1_024;
  };
  const own = Object.entries(pids).filter(([name]) => !SERVERS.includes(name));
  const memory = new Map(own.map(([name, pid]) => [name, mibOf(pid)]));
  return memory.set('in all', sum([...memory.values()]));
}

/** For a process's calls, connections to its servers, logs and so on. */
const OTHER_FILES = 1_000;

/** Node raises its limit of open files as far as it may, so every process has this one's. */
export function socketsPerProcess(): number {
  const limit = /^Max open files\s+(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1];
  return Number(limit ?? Infinity) - OTHER_FILES;
}
