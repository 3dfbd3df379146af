import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readIfPresent, replaceFile } from '../files.js';
import { findFreePorts, isPortFree } from '../ports.js';

/** What the launcher chose for a data folder, and keeps for its next start. */
interface Settings {
  ports: Record<string, number>;
  passwords: Record<string, string>;
}

const settingsFile = (folder: string) => join(folder, 'servers.json');

function read(folder: string): Settings {
  const text = readIfPresent(settingsFile(folder));
  try {
    return text === undefined ? { ports: {}, passwords: {} } : (JSON.parse(text) as Settings);
  } catch (error) {
    throw new Error(`${settingsFile(folder)} is not valid JSON.`, { cause: error });
  }
}

function update(folder: string, change: (settings: Settings) => void): void {
  const settings = read(folder);
  change(settings);
  replaceFile(settingsFile(folder), `${JSON.stringify(settings, null, 2)}\n`);
}

/** Gives each name its port of last time, or a new one if something else has taken that. */
export async function assignPorts(
  folder: string,
  names: readonly string[],
  reserved: readonly number[] = [],
): Promise<void> {
  const { ports } = read(folder);
  for (const name of names) {
    const last = ports[name];
    if (last && !reserved.includes(last) && (await isPortFree(last))) continue;
    ports[name] = await findFreePorts(1, [...reserved, ...Object.values(ports)]);
  }
  const assigned = Object.entries(ports).filter(([name]) => names.includes(name));
  update(folder, (settings) => Object.assign(settings.ports, Object.fromEntries(assigned)));
}

export function portOf(folder: string, name: string): number {
  const port = read(folder).ports[name];
  if (!port) throw new Error(`${settingsFile(folder)} gives no port for ${name}.`);
  return port;
}

/** Generated on first use. */
export function passwordOf(folder: string, name: string): string {
  const known = read(folder).passwords[name];
  if (known) return known;
  const password = randomBytes(24).toString('hex');
  update(folder, (settings) => (settings.passwords[name] = password));
  return password;
}
