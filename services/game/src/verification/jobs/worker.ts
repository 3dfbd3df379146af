import { setTimeout as sleep } from 'node:timers/promises';
import type { PublicKey } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { EmbeddedLog, KafkaLog, type KafkaSettings, type Log } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import { inspect } from '../inspection/inspection.js';
import { inThisThread, onThreads } from './examiners.js';
import { type Claim, Lease, NO_SUCH_GAME } from './lease.js';

export interface Task {
  readonly claim: Claim;
  readonly keys: readonly PublicKey[];
  readonly databaseUrl: string;
  /** Undefined for the embedded log. */
  readonly kafka: KafkaSettings | undefined;
}

const KAFKA_WAIT_MS = 20_000;

// A job's failure is stored with it.
Logger.overrideLogger(false);

/** The thread's own connections, which it keeps between jobs. */
let database: Database | undefined;
let kafkaLog: KafkaLog | undefined;

async function openLog(db: Database, kafka: Task['kafka']): Promise<Log> {
  if (!kafka) return EmbeddedLog.openToRead(db);
  kafkaLog ??= new KafkaLog(kafka);
  if (await Promise.race([kafkaLog.describe(), sleep(KAFKA_WAIT_MS, undefined, { ref: false })]))
    return kafkaLog;
  throw new Error('Kafka cannot be reached.');
}

/** Runs on a worker thread. */
export default async function verify({ claim, keys, databaseUrl, kafka }: Task): Promise<void> {
  const db = (database ??= new Database(databaseUrl));
  const lease = new Lease(db, claim);
  const log = await openLog(db, kafka);
  const examiners = claim.scope.gameId === undefined ? onThreads(keys) : inThisThread(keys);
  const tally = await inspect(claim.scope, {
    db,
    log,
    examiners,
    restart: () => lease.restart(),
    report: (...progress) => lease.report(...progress),
  }).finally(() => examiners.close());
  if (claim.scope.gameId !== undefined && tally.games === 0) await lease.fail(NO_SUCH_GAME);
  else await lease.finish(tally);
}
