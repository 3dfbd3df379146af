import type { Topic } from '@crownhead/contracts';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { BackgroundLoop } from './background-loop.js';
import { chunkRows, packRecords, unpackRecords } from './chunks.js';
import { type Chunk, type Log, type Outlet, RecordTooLarge } from './log.js';
import { outboxOldestSeconds, outboxOversizedRows, outboxRows } from './metrics.js';
import { within } from './within.js';

/** No player waits for a move to reach the log, so moves are gathered for this long. */
const SPACING_MS = 50;
/** Finds the rows that a copy left behind when it died. */
const POLL_MS = 1_000;
const ROWS_PER_SEND = 500;
/** A send ends with the row that passes this. */
const BYTES_PER_SEND = 8 * 1_048_576;
const RETRY_OVERSIZED_MS = 30_000;
const FLUSH_MS = 1_500;

interface Row {
  id: string;
  topic: Topic;
  partition: number;
  records: string;
}

const chunkOf = (row: Row): Chunk => ({ ...row, records: unpackRecords(row.records) });

export const outboxTable = (schema: string): Sql => raw(`${schema}.outbox`);

export const addToOutbox = (schema: string, chunks: readonly Chunk[]): Sql => sql`
  INSERT INTO ${outboxTable(schema)} (topic, partition, records)
  SELECT topic, partition, records FROM ${chunkRows(chunks.filter(({ records }) => records.length > 0))}`;

/**
 * A service's records on their way to the log: oldest first, and deleted once the log has them.
 * One that the log refuses as too large gets a row of its own, with a negative id, and is passed over.
 */
export class Outbox implements Outlet {
  private readonly logger = new Logger('Outbox');
  private readonly table: Sql;
  private readonly relay: BackgroundLoop;
  /** A send to a log that has never answered would wait, and hold up a stop with it. */
  private logIsKnown = false;
  /** As last seen, for the metrics. */
  private queue?: { readonly head: string; readonly since: number; rows: number };
  private oversized = 0;
  private retryOversizedAt = 0;
  private readonly stopReporting: (() => void)[];

  constructor(
    private readonly schema: string,
    private readonly db: Database,
    private readonly log: Log,
  ) {
    this.table = outboxTable(schema);
    this.relay = new BackgroundLoop(this.logger, () => this.relayOnce(), {
      spacingMs: SPACING_MS,
      pollMs: POLL_MS,
    });
    const labels = { service: schema };
    this.stopReporting = [
      outboxRows.add(() => [[labels, this.queue?.rows ?? 0]]),
      outboxOldestSeconds.add(() => [
        [labels, this.queue ? (performance.now() - this.queue.since) / 1_000 : 0],
      ]),
      outboxOversizedRows.add(() => [[labels, this.oversized]]),
    ];
    void log.describe().then(() => {
      this.logIsKnown = true;
      this.wake();
    });
  }

  add(chunks: readonly Chunk[]): Sql {
    return addToOutbox(this.schema, chunks);
  }

  /**
   * Adds only the chunks whose first record has a key that the query `keys` gives, so that one
   * statement can race for rows and publish what it won.
   */
  addWhere(chunks: readonly Chunk[], keys: Sql): Sql {
    return sql`${this.add(chunks)} WHERE split_part(records, ' ', 1) IN (${keys})`;
  }

  wake(): void {
    this.relay.wake();
  }

  /** Publishes what it can in a short time. The rest stays for another copy, or the next start. */
  async stop(): Promise<void> {
    for (const stop of this.stopReporting) stop();
    await within(FLUSH_MS, async (overdue) => {
      await this.relay.stop();
      while (!overdue.aborted && (await this.publish()) === 'more');
    }).catch(() => {});
  }

  private async relayOnce(): Promise<void> {
    if ((await this.publish()) !== 'done') this.relay.wake();
    if (this.logIsKnown && performance.now() >= this.retryOversizedAt) await this.retryOversized();
  }

  /** Rows are counted by their ids, which is quick however many wait. */
  private async anyWait(): Promise<boolean> {
    const [seen] = await this.db.query<{ head: string; rows: number }>(sql`
      SELECT id AS head, ((SELECT max(id) FROM ${this.table}) - id + 1)::float8 AS rows
      FROM (SELECT id FROM ${this.table} WHERE id > 0 ORDER BY id LIMIT 1) oldest`);
    const since = seen?.head === this.queue?.head ? this.queue?.since : undefined;
    this.queue = seen && { ...seen, since: since ?? performance.now() };
    return seen !== undefined;
  }

  /**
   * The lock only keeps copies from repeating each other's work. Postgres takes it from a copy that
   * stalls, and two relays at once cause repeats but no gap, since both start at the oldest row.
   */
  private async publish(): Promise<'done' | 'more' | 'locked'> {
    if (!(await this.anyWait()) || !this.logIsKnown) return 'done';
    const client = await this.db.pool.connect();
    try {
      await client.query('BEGIN');
      const [lock] = await this.db.query<{ held: boolean }>(
        sql`SELECT pg_try_advisory_xact_lock(hashtext(${`${this.schema}.outbox`})) AS held`,
        client,
      );
      return lock?.held ? await this.publishOldest() : 'locked';
    } finally {
      await client.query('ROLLBACK').then(
        () => client.release(),
        () => client.release(true),
      );
    }
  }

  private async publishOldest(): Promise<'done' | 'more'> {
    const rows = await this.db.query<Row & { bytes: string }>(sql`
      SELECT * FROM (
        SELECT id, topic, partition, records,
          sum(octet_length(records)) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) AS bytes
        FROM ${this.table} WHERE id > 0 ORDER BY id LIMIT ${ROWS_PER_SEND}) oldest
      WHERE bytes - octet_length(records) < ${BYTES_PER_SEND} ORDER BY id`);
    if (await this.logTakes(rows.map(chunkOf))) await this.delete(rows);
    else for (const row of rows) await this.publishAroundOversized(row);
    this.queue = undefined;
    const isFull = rows.length === ROWS_PER_SEND || Number(rows.at(-1)?.bytes) >= BYTES_PER_SEND;
    return isFull ? 'more' : 'done';
  }

  private async publishAroundOversized(row: Row): Promise<void> {
    const { topic, partition } = row;
    const refused = await this.sendAllThatFit(chunkOf(row));
    await this.db.query(sql`
      WITH sent AS (DELETE FROM ${this.table} WHERE id = ${row.id} RETURNING topic, partition)
      INSERT INTO ${this.table} (id, topic, partition, records)
      SELECT -nextval(pg_get_serial_sequence(${`${this.schema}.outbox`}, 'id')), topic, partition, record
      FROM sent, unnest(${refused.map((record) => packRecords([record]))}::text[]) AS record`);
    this.oversized += refused.length;
    for (const { key, value } of refused)
      this.logger.error(
        `The log refuses the record ${key} for ${topic} partition ${partition} as too large: ${Buffer.byteLength(value)} bytes. It is kept in ${this.schema}.outbox, and tried again.`,
      );
  }

  /** In order. Returns the records that do not fit. */
  private async sendAllThatFit(chunk: Chunk): Promise<Chunk['records']> {
    const { records } = chunk;
    if (await this.logTakes([chunk])) return [];
    if (records.length === 1) return records;
    const half = Math.ceil(records.length / 2);
    return [
      ...(await this.sendAllThatFit({ ...chunk, records: records.slice(0, half) })),
      ...(await this.sendAllThatFit({ ...chunk, records: records.slice(half) })),
    ];
  }

  /** The oldest of them shows whether the log's limit has been raised. */
  private async retryOversized(): Promise<void> {
    const [row] = await this.db.query<Row & { count: number }>(sql`
      SELECT id, topic, partition, records, (SELECT count(*)::int FROM ${this.table} WHERE id < 0)
      FROM ${this.table} WHERE id < 0 ORDER BY id DESC LIMIT 1`);
    this.oversized = row?.count ?? 0;
    if (row && (await this.logTakes([chunkOf(row)]))) {
      await this.delete([row]);
      this.relay.wake();
    } else this.retryOversizedAt = performance.now() + RETRY_OVERSIZED_MS;
  }

  /** False if a record is too large. */
  private async logTakes(chunks: readonly Chunk[]): Promise<boolean> {
    try {
      await this.log.send(chunks);
      return true;
    } catch (error) {
      if (error instanceof RecordTooLarge) return false;
      throw error;
    }
  }

  private async delete(rows: readonly Row[]): Promise<void> {
    const ids = rows.map(({ id }) => id);
    await this.db.query(sql`DELETE FROM ${this.table} WHERE id = ANY(${ids}::bigint[])`);
  }
}
