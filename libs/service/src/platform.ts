import { setTimeout as sleep } from 'node:timers/promises';
import { Database, migrate } from '@crownhead/db';
import { type LiveStore, MemoryStore, RedisStore } from '@crownhead/live';
import { causeOf, EmbeddedLog, KafkaLog, type Log } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import { judgeFailures, refusalBy, watchKafkaLogin } from './access.js';
import { Keys } from './keys.js';
import { kafkaSettings, redisTls } from './settings-servers.js';
import { requireSetting, type Settings, settingsWarnings } from './settings.js';

/** Which of the two kinds of server a service talks to. */
export interface Needs {
  /** Postgres and the log. */
  readonly storage: boolean;
  readonly live: boolean;
}

/** What services stand on. It is all that differs between the two ways of running. */
export interface Platform {
  readonly keys: Keys;
  readonly storage?: { readonly db: Database; readonly log: Log };
  readonly live?: LiveStore;
  /** Stops the process, for a fault that no retry can mend. */
  halt(error: Error): void;
}

export interface Installation {
  readonly settings: Settings;
  readonly keysFolder: string;
  readonly migrationsFolder: string;
  halt(error: Error): void;
}

const RETRY_MS = 250;
/** Errors of the network, and Postgres's class for "starting up" and "shutting down". */
const NOT_UP_YET = /^(E[A-Z_]+|57P0\d)$/;
/** pg gives no code when a connection is cut, or never answered. */
const NO_ANSWER = /^(timeout expired|Connection terminated)/;

async function migrateOnceUp(databaseUrl: string, folder: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await migrate(databaseUrl, folder);
      return;
    } catch (error) {
      const refusal = refusalBy('Postgres', error);
      if (refusal) throw refusal;
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (!NOT_UP_YET.test(code) && !NO_ANSWER.test(message)) throw error;
      if (tries === 0) new Logger('Postgres').warn(`Waiting for the server: ${causeOf(error)}`);
      await sleep(RETRY_MS);
    }
  }
}

function warnOfUnknownSettings(): void {
  for (const warning of settingsWarnings(process.env)) new Logger('Settings').warn(warning);
}

const keysOf = ({ settings, keysFolder }: Installation) =>
  new Keys(keysFolder, {
    mayMake: settings.CROWNHEAD_MAKE_KEYS === 'on',
    onMade: (file) => new Logger('Keys').log(`Made ${file}, which all services must share.`),
  });

export async function openEmbedded(
  installation: Installation,
  databaseUrl: string,
): Promise<Platform> {
  const { settings, migrationsFolder, halt } = installation;
  warnOfUnknownSettings();
  await migrate(databaseUrl, migrationsFolder).catch((error: unknown) => {
    throw (
      refusalBy('Postgres', error) ?? new Error(`The database cannot be used: ${causeOf(error)}`)
    );
  });
  const db = new Database(databaseUrl);
  const log = await EmbeddedLog.open(db, settings.CROWNHEAD_PARTITIONS);
  return { keys: keysOf(installation), storage: { db, log }, live: new MemoryStore(), halt };
}

export async function openCluster(installation: Installation, needs: Needs): Promise<Platform> {
  const { settings, migrationsFolder, halt } = installation;
  warnOfUnknownSettings();
  const platform = { keys: keysOf(installation), halt };
  const live = needs.live
    ? new RedisStore(requireSetting(settings, 'REDIS_URL'), {
        tls: redisTls(settings),
        onFirstFailures: judgeFailures('Redis', halt),
      })
    : undefined;
  if (!needs.storage) return { ...platform, live };

  const databaseUrl = requireSetting(settings, 'DATABASE_URL');
  const kafka = kafkaSettings(settings);
  const log = new KafkaLog(kafka);
  void watchKafkaLogin(kafka, halt);
  await migrateOnceUp(databaseUrl, migrationsFolder);
  return { ...platform, live, storage: { db: new Database(databaseUrl), log } };
}

export async function closePlatform({ storage, live }: Platform): Promise<void> {
  live?.close();
  await storage?.log.close();
  await storage?.db.close();
}
