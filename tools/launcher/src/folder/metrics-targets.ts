import { join } from 'node:path';
import { replaceFile } from '../files.js';
import { httpUrl, LOOPBACK } from '../ports.js';
import { runDir } from './layout.js';
import { assignPorts, portOf } from './settings.js';

const portName = (name: string) => `${name}-metrics`;

/** In the form of Prometheus's `file_sd_configs`. It outlives a stop, which then shows as `up` 0. */
function listTargets(folder: string, ports: Record<string, number>): void {
  const host = process.env.CROWNHEAD_METRICS_HOST || LOOPBACK;
  const targets = Object.entries(ports).map(([name, port]) => ({
    targets: [httpUrl(host, port).replace('http://', '')],
    labels: { instance: name },
  }));
  const file = join(runDir(folder), 'metrics-targets.json');
  replaceFile(file, `${JSON.stringify(targets, null, 2)}\n`, 0o644);
}

/** Gives a metrics port to each of the processes that run from a folder, and lists them. */
export async function metricsPortsOf(
  folder: string,
  names: readonly string[],
  reserved?: readonly number[],
): Promise<Record<string, number>> {
  await assignPorts(folder, names.map(portName), reserved);
  const ports = Object.fromEntries(names.map((name) => [name, portOf(folder, portName(name))]));
  listTargets(folder, ports);
  return ports;
}

/** The same for a folder's only process. A port that the operator has `chosen` is listed as it is. */
export async function metricsPortOf(folder: string, name: string, chosen?: number) {
  if (chosen === undefined) return (await metricsPortsOf(folder, [name]))[name] as number;
  listTargets(folder, { [name]: chosen });
  return chosen;
}
