import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@crownhead/db';
import {
  findInstallation,
  modeOf,
  openDataFolder,
  runningBrokers,
  runningDatabaseUrl,
  startEmbeddedPostgres,
} from '@crownhead/launcher';
import { causeOf, EmbeddedLog, KafkaLog, type Log } from '@crownhead/log';
import type { Settings } from '@crownhead/service';

export interface Storage {
  readonly db: Database;
  readonly log: Log;
}

/** With no brokers, the log is in the database. */
interface Servers {
  readonly databaseUrl: string;
  readonly brokers?: readonly string[];
  stop?(): Promise<void>;
}

const KAFKA_PATIENCE_MS = 30_000;

async function startPostgresOf(path: string): Promise<Servers> {
  const folder = await openDataFolder(path, 'embedded');
  try {
    return { databaseUrl: (await startEmbeddedPostgres(folder)).url, stop: () => folder.close() };
  } catch (error) {
    await folder.close();
    throw error;
  }
}

/** A variable overrides the folder's own server, as it does when Crownhead starts. */
async function findServers(settings: Settings, data: string | undefined): Promise<Servers> {
  const { DATABASE_URL, KAFKA_BROKERS, CROWNHEAD_KEYS } = settings;
  if (DATABASE_URL && data === undefined)
    return { databaseUrl: DATABASE_URL, brokers: KAFKA_BROKERS };
  const { folder } = findInstallation(data, CROWNHEAD_KEYS);
  if (folder === undefined) throw new Error('Give --data, or set DATABASE_URL.');
  const mode = modeOf(folder);
  if (mode === undefined) throw new Error(`Crownhead has never run from ${folder}.`);

  const databaseUrl = DATABASE_URL ?? runningDatabaseUrl(folder);
  if (mode === 'cluster') {
    if (!databaseUrl)
      throw new Error(
        `No database is running from ${folder}. Start the cluster, or set DATABASE_URL.`,
      );
    const brokers = KAFKA_BROKERS ?? runningBrokers(folder);
    if (!brokers)
      throw new Error(
        `No Kafka is running from ${folder}. Start the cluster, or set KAFKA_BROKERS.`,
      );
    return { databaseUrl, brokers };
  }
  if (databaseUrl) return { databaseUrl };
  if (!existsSync(join(folder, 'postgres')))
    throw new Error(`${folder} holds no database. Set DATABASE_URL.`);
  return startPostgresOf(folder);
}

async function openKafka(brokers: readonly string[], settings: Settings): Promise<Log> {
  // Asking for more partitions than the topics have would add them.
  const log = new KafkaLog({
    brokers,
    gamePartitions: 1,
    replicas: settings.CROWNHEAD_REPLICAS,
    sessionMs: settings.CROWNHEAD_SESSION_MS,
  });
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

/** Reaches an installation's database and log. It runs the embedded Postgres if nothing else does. */
export async function withStorage(
  settings: Settings,
  data: string | undefined,
  use: (storage: Storage) => Promise<void>,
): Promise<void> {
  const { databaseUrl, brokers, stop } = await findServers(settings, data);
  const db = new Database(databaseUrl);
  let log: Log | undefined;
  try {
    log = await (brokers ? openKafka(brokers, settings) : openEmbeddedLog(db));
    await use({ db, log });
  } finally {
    await log?.close();
    await db.close();
    await stop?.();
  }
}
