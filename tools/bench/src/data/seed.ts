import { join } from 'node:path';
import { createClient } from '@crownhead/client';
import type { Topic } from '@crownhead/contracts';
import { Database, raw, sql } from '@crownhead/db';
import { JournalBatch, Signer } from '@crownhead/game';
import { type RunningSystem, waitUntil } from '@crownhead/launcher';
import { EmbeddedLog, KafkaLog, type Log, type LogRecord } from '@crownhead/log';
import { Keys } from '@crownhead/service';
import { history } from './history.js';

const GAMES_PER_PLAYER = 20;
const GAMES_PER_COMMIT = 20;
const GUESTS_AT_ONCE = 20;
const CATCH_UP_MS = 600_000;
const NAMES = ['Nguyễn Văn Bình', 'João', 'Alex', 'Trần Thị Hà', 'Ольга', 'สมชาย'];
const READERS = ['analytics', 'bot', 'clock', 'matchmaking', 'rating'];

export interface Seeded {
  readonly playerIds: string[];
  readonly gameIds: string[];
  readonly events: number;
}

async function makePlayers({ url }: RunningSystem, count: number): Promise<string[]> {
  const ids: string[] = [];
  let made = 0;
  const makeSome = async () => {
    const client = createClient({ url });
    for (let index = made++; index < count; index = made++) {
      const nickname = `${NAMES[index % NAMES.length]} ${index}`;
      ids[index] = (await client.createGuest({ nickname })).player.id;
    }
  };
  await Promise.all(Array.from({ length: GUESTS_AT_ONCE }, makeSome));
  return ids;
}

/** Each service has published all that it has, and read every topic that it follows to its end. */
async function isCaughtUp(db: Database, log: Log): Promise<boolean> {
  for (const service of READERS.map((name) => raw(name))) {
    if ((await db.query(sql`SELECT FROM ${service}.outbox LIMIT 1`)).length > 0) return false;
    const places = await db.query<{ topic: Topic; partition: number; next: number }>(
      sql`SELECT topic, partition, next_offset::float8 AS next FROM ${service}.partitions`,
    );
    for (const { topic, partition, next } of places)
      if (next < ((await log.bounds(topic))[partition]?.high ?? 0)) return false;
  }
  return true;
}

/** It adds no partition and joins no group, so those settings do not matter. */
const openLog = async ({ kafkaBrokers: brokers }: RunningSystem, db: Database): Promise<Log> =>
  brokers ? new KafkaLog({ brokers, gamePartitions: 1, sessionMs: 0 }) : EmbeddedLog.openToRead(db);

async function commit(db: Database, log: Log, batch: JournalBatch, waits: LogRecord[]) {
  for (const write of batch.writes()) await db.query(write);
  await log.send([
    ...batch.outbox(),
    { topic: 'matchmaking.events', partition: 0, records: waits },
  ]);
}

/** Writes a past into the journal and the log, as the game service would, for the services to read. */
export async function seed(system: RunningSystem, games: number): Promise<Seeded> {
  const playerIds = await makePlayers(system, Math.max(2, Math.ceil(games / GAMES_PER_PLAYER)));
  const db = new Database(system.databaseUrl);
  const log = await openLog(system, db);
  try {
    const signer = await Signer.open(new Keys(join(system.dataDir, 'keys')), db);
    const gameIds: string[] = [];
    let events = 0;
    let [batch, waits] = [new JournalBatch(signer), [] as LogRecord[]];
    let committing = Promise.resolve();
    for (const game of history(games, playerIds, (await log.describe()).gamePartitions)) {
      for (const decision of game.decisions) batch.add(game.partition, decision);
      for (const wait of game.waits)
        waits.push({ key: wait.ticketId, value: JSON.stringify(wait) });
      const { id, seq } = game.decisions.at(-1)?.state as { id: string; seq: number };
      events += seq;
      if (gameIds.push(id) % GAMES_PER_COMMIT !== 0 && gameIds.length < games) continue;
      await committing;
      committing = commit(db, log, batch, waits);
      [batch, waits] = [new JournalBatch(signer), []];
    }
    await committing;
    await waitUntil('the services to read the log', () => isCaughtUp(db, log), CATCH_UP_MS);
    // Autovacuum would have done this over the year.
    await db.pool.query({ text: 'VACUUM ANALYZE', query_timeout: CATCH_UP_MS } as { text: string });
    return { playerIds, gameIds, events };
  } finally {
    await log.close();
    await db.close();
  }
}
