import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Topic, TOPICS } from '@crownhead/contracts';
import { type Bounds, EmbeddedLog, type Log } from '@crownhead/log';
import type pg from 'pg';
import { eachServices, type Table, tablesIn } from './catalogue.js';
import { asDatabase, gaveWay, withConnection } from './connection.js';

export interface Place extends Bounds {
  readonly topic: Topic;
  readonly partition: number;
}

/** One moment of an installation. */
export interface Cut {
  /** In a transaction that sees the database as it was then. */
  readonly client: pg.Client;
  readonly takenAt: Date;
  readonly tables: readonly Table[];
  readonly log: Log;
  /** Up to `high`, the log has no record of a later commit. The outboxes have all that it lacks. */
  readonly places: readonly Place[];
}

/** Moves wait meanwhile, so Postgres ends the pause even if this process or Kafka has frozen. */
const PAUSE = `
  BEGIN; SET LOCAL lock_timeout = '200ms'; SET LOCAL idle_in_transaction_session_timeout = '1s'`;
const TRIES = 10;
const RETRY_MS = 1_000;

export async function placesOf(log: Log): Promise<Place[]> {
  const places = (Object.keys(TOPICS) as Topic[]).map(async (topic) =>
    (await log.bounds(topic)).map((bounds, partition) => ({ topic, partition, ...bounds })),
  );
  return (await Promise.all(places)).flat();
}

/** Runs `look` while no outbox can gain or lose a row. Undefined if that could not be had throughout. */
function whileOutboxesRest<Seen>(url: string, outboxes: string[], look: () => Promise<Seen>) {
  return withConnection(url, async (client) => {
    try {
      await client.query(`${PAUSE}; LOCK ${outboxes.join()} IN SHARE MODE`);
    } catch (error) {
      if (gaveWay(error)) return undefined;
      throw error;
    }
    const seen = await look();
    return client.query('COMMIT').then(
      () => seen,
      () => undefined,
    );
  });
}

/**
 * Kafka is outside a snapshot. But a record reaches it only from an outbox, and leaves the outbox
 * only once Kafka has it. So while the outboxes rest, a snapshot and the topics' ends agree.
 */
export async function takeCut(
  client: pg.Client,
  { url, log }: { url: string; log: Log },
  schemas: readonly string[],
): Promise<Cut> {
  for (let tries = 0; tries < TRIES; tries++) {
    const tables = await tablesIn(client, schemas);
    if (tables.length === 0) throw new Error('Crownhead has never run on this database.');
    const look = async (seen: Log): Promise<Cut | undefined> => {
      const takenAt = new Date();
      // The transaction's first query takes its snapshot.
      if (!isDeepStrictEqual(await tablesIn(client, schemas), tables)) return undefined;
      return { client, takenAt, tables, log: seen, places: await placesOf(seen) };
    };
    // So that the pause holds no first connection to a broker.
    await placesOf(log);
    // Locked before the snapshot, no table can be swapped by a rebuild for one that looks empty.
    await client.query(`
      BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
      LOCK ${tables.map(({ name }) => name).join()} IN ACCESS SHARE MODE`);
    const cut =
      log instanceof EmbeddedLog
        ? await look(await EmbeddedLog.openToRead(asDatabase(client, url)))
        : await whileOutboxesRest(url, eachServices(tables, 'outbox'), () => look(log));
    if (cut) return cut;
    await client.query('ROLLBACK');
    await sleep(RETRY_MS);
  }
  throw new Error(`Postgres or Kafka was too slow for a consistent cut, ${TRIES} times in a row.`);
}
