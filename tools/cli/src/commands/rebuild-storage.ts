import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@crownhead/db';
import {
  findInstallation,
  localAddress,
  type Mode,
  modeOf,
  openDataFolder,
  runningBrokers,
  runningDatabaseUrl,
  runningUrl,
  type ServerName,
  startEmbeddedPostgres,
  startServers,
} from '@crownhead/launcher';
import { causeOf, EmbeddedLog, KafkaLog, type Log } from '@crownhead/log';
import { checkAccess, kafkaSettings, type Settings } from '@crownhead/service';

export interface Storage {
  readonly db: Database;
  readonly log: Log;
}

/** With no brokers, the log is in the database. */
export interface Servers {
  readonly databaseUrl: string;
  readonly brokers?: readonly string[];
  stop?(): Promise<void>;
}

const KAFKA_PATIENCE_MS = 30_000;

/** Locks a folder, and runs from it those of its servers that are not given. */
export async function runServersOf(path: string | undefined, mode: Mode, given: Partial<Servers>) {
  const folder = await openDataFolder(path, mode);
  const stop = () => folder.close();
  try {
    if (mode === 'embedded') {
      const databaseUrl = given.databaseUrl ?? (await startEmbeddedPostgres(folder)).url;
      return { folder, stop, databaseUrl };
    }
    await startServers(folder, lacking(given));
    const databaseUrl = given.databaseUrl ?? localAddress(folder.path, 'postgres');
    const brokers = given.brokers ?? [localAddress(folder.path, 'kafka')];
    return { folder, stop, databaseUrl, brokers };
  } catch (error) {
    await stop();
    throw error;
  }
}

const lacking = ({ databaseUrl, brokers }: Partial<Servers>): ServerName[] => [
  ...(databaseUrl ? [] : (['postgres'] as const)),
  ...(brokers ? [] : (['kafka'] as const)),
];

/** A variable overrides the folder's own server, as it does when Crownhead starts. */
async function findServers(settings: Settings, data: string | undefined): Promise<Servers> {
  const { DATABASE_URL, KAFKA_BROKERS, CROWNHEAD_KEYS } = settings;
  if (DATABASE_URL && data === undefined)
    return { databaseUrl: DATABASE_URL, brokers: KAFKA_BROKERS };
  const { folder } = findInstallation(data, CROWNHEAD_KEYS);
  if (folder === undefined) throw new Error('Give --data, or set DATABASE_URL.');
  const mode = modeOf(folder) as Mode | undefined;
  if (mode === undefined) throw new Error(`Crownhead has never run from ${folder}.`);

  const databaseUrl = DATABASE_URL ?? runningDatabaseUrl(folder);
  const brokers = mode === 'cluster' ? (KAFKA_BROKERS ?? runningBrokers(folder)) : undefined;
  if (databaseUrl && (brokers || mode === 'embedded')) return { databaseUrl, brokers };
  if (!databaseUrl && !existsSync(join(folder, 'postgres')))
    throw new Error(`${folder} holds no database. Set DATABASE_URL.`);
  if (mode === 'cluster' && !brokers && !existsSync(join(folder, 'kafka')))
    throw new Error(`${folder} holds no Kafka. Set KAFKA_BROKERS.`);
  if (runningUrl(folder))
    throw new Error(
      `Crownhead runs from ${folder}, but its ${databaseUrl ? 'Kafka' : 'database'} is down.`,
    );
  // What a killed launcher has left running is ended when the folder is opened.
  return runServersOf(folder, mode, { databaseUrl: DATABASE_URL, brokers: KAFKA_BROKERS });
}

export const requireAccess = ({ databaseUrl, brokers }: Servers, settings: Settings) =>
  checkAccess(databaseUrl, brokers && kafkaSettings(settings, brokers));

/** Asking for more partitions than the topics have adds them. */
export async function openKafka(
  brokers: readonly string[],
  settings: Settings,
  gamePartitions = 1,
): Promise<Log> {
  const log = new KafkaLog({ ...kafkaSettings(settings, brokers), gamePartitions });
  if (await Promise.race([log.describe(), sleep(KAFKA_PATIENCE_MS, null, { ref: false })]))
    return log;
  await log.close();
  throw new Error(`Kafka does not answer at ${brokers.join(', ')}.`);
}

async function openEmbeddedLog(db: Database): Promise<Log> {
  return EmbeddedLog.openToRead(db).catch((error: unknown) => {
    throw new Error(
      `The log cannot be read from Postgres, and KAFKA_BROKERS is not set: ${causeOf(error)}`,
    );
  });
}

/** Reaches an installation's database and log. It runs a stopped folder's servers meanwhile. */
export async function withStorage(
  settings: Settings,
  data: string | undefined,
  use: (storage: Storage) => Promise<void>,
): Promise<void> {
  const servers = await findServers(settings, data);
  const { databaseUrl, brokers, stop } = servers;
  const db = new Database(databaseUrl);
  let log: Log | undefined;
  try {
    await requireAccess(servers, settings);
    log = await (brokers ? openKafka(brokers, settings) : openEmbeddedLog(db));
    await use({ db, log });
  } finally {
    await log?.close();
    await db.close();
    await stop?.();
  }
}
