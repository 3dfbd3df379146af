import { resolve } from 'node:path';
import { checkBackup, restore } from '@crownhead/backup';
import { defaultKeysDir, type Mode, modeOf, projectFile } from '@crownhead/launcher';
import type { Log } from '@crownhead/log';
import { logAsJson, readSettings, type Settings } from '@crownhead/service';
import { type BackupOptions, summarise } from './backup.js';
import { openKafka, requireAccess, runServersOf, type Servers } from './rebuild-storage.js';

export interface RestoreOptions extends BackupOptions {
  cluster?: boolean;
}

interface Destination extends Servers {
  readonly keysFolder: string;
  /** What the operator does next. */
  readonly next: string;
}

const START = { embedded: 'npm start', cluster: 'npm run cluster' };

/** Games' ids name their partitions, so each of those must be there. */
function partitionsFor(needed: number, { CROWNHEAD_PARTITIONS: count }: Settings): number {
  if (count < needed && process.env.CROWNHEAD_PARTITIONS)
    throw new Error(`The backup needs ${needed} partitions, but CROWNHEAD_PARTITIONS is ${count}.`);
  return Math.max(count, needed);
}

/** The servers and the keys that `start`, `cluster` or `serve` would use, given the same. */
async function openDestination(
  settings: Settings,
  { data, cluster }: RestoreOptions,
): Promise<Destination> {
  const { DATABASE_URL: databaseUrl, KAFKA_BROKERS: brokers, CROWNHEAD_KEYS: keys } = settings;
  if (databaseUrl && brokers && data === undefined && !cluster) {
    const keysFolder = keys ?? defaultKeysDir();
    const next = `Start the services, with the keys in ${keysFolder}`;
    return { databaseUrl, brokers, keysFolder, next };
  }
  const stored = data ? (modeOf(data) as Mode | undefined) : undefined;
  const mode = cluster ? 'cluster' : (stored ?? (brokers ? 'cluster' : 'embedded'));
  const { folder, ...servers } = await runServersOf(data, mode, { databaseUrl, brokers });
  const next = `Start it with: ${START[mode]}${data ? ` -- --data ${folder.path}` : ''}`;
  return { ...servers, keysFolder: keys ?? folder.keysDir, next };
}

export async function restoreFrom(name: string, options: RestoreOptions): Promise<void> {
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'error');
  const file = resolve(name);
  const backup = await checkBackup(file, projectFile('prisma/migrations'));
  const gamePartitions = partitionsFor(backup.manifest.gamePartitions, settings);
  const destination = await openDestination(settings, options);
  const { databaseUrl: url, brokers, keysFolder } = destination;
  const logs: Log[] = [];
  async function openTopics(partitions: number): Promise<Log> {
    const log = await openKafka(brokers ?? [], settings, partitions);
    logs.push(log);
    return log;
  }
  try {
    await requireAccess(destination, settings);
    const target = { url, keysFolder, gamePartitions, openKafka: brokers && openTopics };
    await summarise('Restored', file, options.json, (report) => restore(backup, target, report));
  } finally {
    for (const log of logs) await log.close();
    await destination.stop?.();
  }
  if (!options.json) console.log(destination.next);
}
