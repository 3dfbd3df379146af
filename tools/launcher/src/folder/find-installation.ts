import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfPresent, replaceFile } from '../files.js';
import { dataHome, defaultKeysDir } from '../locations.js';
import { isRunning } from '../processes/identity.js';
import { localAddress, type ServerName } from '../servers/addresses.js';
import { readPid, runDir } from './layout.js';

const urlFile = (folder: string) => join(runDir(folder), 'url');

/** Tells the admin commands where the gateway of this folder listens. */
export function recordUrl(folder: string, url: string): void {
  replaceFile(urlFile(folder), `${url}\n`);
}

/** Undefined unless a launcher runs from the folder. */
export function runningUrl(folder: string): string | undefined {
  const pid = readPid(folder, 'crownhead');
  return pid && isRunning(pid) ? readIfPresent(urlFile(folder))?.trim() : undefined;
}

function runningAddress(folder: string, server: ServerName): string | undefined {
  const pid = readPid(folder, server);
  return pid && isRunning(pid) ? localAddress(folder, server) : undefined;
}

/** The superuser's address. Undefined unless a launcher runs Postgres from the folder. */
export const runningDatabaseUrl = (folder: string): string | undefined =>
  runningAddress(folder, 'postgres');

/** Undefined unless a launcher runs Kafka from the folder. */
export const runningBrokers = (folder: string): string[] | undefined =>
  runningAddress(folder, 'kafka')?.split(',');

/** The keys and the data folder that a command means. Services started one by one have no folder. */
export function findInstallation(
  data: string | undefined,
  keysSetting: string | undefined,
): { keysDir: string; folder?: string } {
  const inFolder = (folder: string) => ({ folder, keysDir: keysSetting ?? join(folder, 'keys') });
  if (data === '') throw new Error('--data needs the name of a folder.');
  if (data !== undefined) return inFolder(resolve(data));
  if (keysSetting !== undefined) return { keysDir: keysSetting };

  const found = ['embedded', 'cluster'].map((mode) => join(dataHome(), mode)).filter(existsSync);
  const running = found.filter(runningUrl);
  const [folder, other] = running.length > 0 ? running : found;
  if (other) throw new Error(`Say which is meant: --data ${folder} or --data ${other}.`);
  return folder ? inFolder(folder) : { keysDir: defaultKeysDir() };
}
