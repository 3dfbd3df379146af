import { readFileSync } from 'node:fs';
import { type RunningSystem, runCommand } from '@crownhead/launcher';

const SAMPLE_MS = 50;

/** Runs `crownhead …` on the system's data, and gives what it printed. */
export async function crownhead({ dataDir }: RunningSystem, ...args: string[]): Promise<string> {
  const run = runCommand([...args, `--data=${dataDir}`]);
  if ((await run.exited) !== 0) throw new Error(`crownhead ${args.join(' ')}: ${run.output()}`);
  return run.output().trim();
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1_000;
}

/** The command's whole time, its start included. It must pass, having checked every event. */
export const timeVerification = (system: RunningSystem, events: number) =>
  seconds(async () => {
    const report = await crownhead(system, 'audit', 'verify', '--json');
    if ((JSON.parse(report) as { events: number }).events !== events)
      throw new Error(`The verification did not check ${events} events: ${report}`);
  });

/** Seconds, by projection. */
export async function timeRebuilds(system: RunningSystem): Promise<Map<string, number>> {
  const lines = (await crownhead(system, 'rebuild', 'all', '--json')).split('\n');
  const reports = lines.map((line) => JSON.parse(line) as { name: string; ms: number });
  return new Map(reports.map(({ name, ms }) => [name, ms / 1_000]));
}

function residentMiB(pid: number): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(/^VmRSS:\s+(\d+)/m.exec(status)?.[1]) / 1_024;
}

export interface Download {
  readonly seconds: number;
  readonly mebibytes: number;
  /** The most that the server held meanwhile. */
  readonly peakMiB: number;
}

export async function timeExport(
  system: RunningSystem,
  token: string,
  path: string,
): Promise<Download> {
  const pid = system.pid('gateway');
  let [peakMiB, bytes] = [residentMiB(pid), 0];
  const sampler = setInterval(() => (peakMiB = Math.max(peakMiB, residentMiB(pid))), SAMPLE_MS);
  const taken = await seconds(async () => {
    const response = await fetch(`${system.url}/v1/exports/${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    for await (const part of response.body as AsyncIterable<Uint8Array>) bytes += part.length;
  }).finally(() => clearInterval(sampler));
  return { seconds: taken, mebibytes: bytes / 2 ** 20, peakMiB };
}
