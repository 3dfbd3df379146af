import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Linux reports CPU time in hundredths of a second, whatever the kernel's own tick: proc(5). */
const MICROSECONDS_PER_TICK = 10_000;

interface ProcessTime {
  readonly parent: number;
  /** With the children that have ended. */
  readonly ticks: number;
}

function readProcess(pid: string): ProcessTime | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined; // It ended after the listing.
  }
  // The command's name may hold spaces, so fields are counted from its end: `state` is field 3.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (number: number) => Number(fields[number - 3]);
  return { parent: field(4), ticks: field(14) + field(15) + field(16) + field(17) };
}

/**
 * Microseconds of CPU used so far by each named process and its descendants, less those that have
 * a name of their own. Empty on a system without /proc.
 */
export function cpuTimeByName(pids: Readonly<Record<string, number>>): Map<string, number> {
  const used = new Map<string, number>();
  if (!existsSync('/proc/self/stat')) return used;

  const names = new Map(Object.entries(pids).map(([name, pid]) => [pid, name]));
  const processes = new Map(
    readdirSync('/proc')
      .filter((entry) => /^\d+$/.test(entry))
      .map((pid) => [Number(pid), readProcess(pid)]),
  );
  const nameOf = (pid: number | undefined): string | undefined =>
    pid === undefined ? undefined : (names.get(pid) ?? nameOf(processes.get(pid)?.parent));

  for (const name of names.values()) used.set(name, 0);
  for (const [pid, time] of processes) {
    const name = nameOf(pid);
    if (name && time) used.set(name, (used.get(name) ?? 0) + time.ticks * MICROSECONDS_PER_TICK);
  }
  return used;
}

/** What the work gives, and the microseconds of CPU that each named process used meanwhile. */
export async function withCpuTime<Result>(
  pids: Readonly<Record<string, number>>,
  work: () => Promise<Result>,
): Promise<[Result, Map<string, number>]> {
  const before = cpuTimeByName(pids);
  const result = await work();
  const used = cpuTimeByName(pids);
  for (const [name, total] of used) used.set(name, total - (before.get(name) ?? 0));
  return [result, used];
}
