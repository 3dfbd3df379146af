import type { Topic } from '@crownhead/contracts';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { BackgroundLoop } from './background-loop.js';
import { chunkRows, unpackRecords } from './chunks.js';
import type { Chunk, Log, Outlet } from './log.js';

/** No player waits for a move to reach the log, so moves are gathered for this long. */
const SPACING_MS = 50;
/** Finds the rows that a copy left behind when it died. */
const POLL_MS = 1_000;
const ROWS_PER_SEND = 500;

interface Row {
  id: string;
  topic: Topic;
  partition: number;
  records: string;
}

export const outboxTable = (schema: string): Sql => raw(`${schema}.outbox`);

export const addToOutbox = (schema: string, chunks: readonly Chunk[]): Sql => sql`
  INSERT INTO ${outboxTable(schema)} (topic, partition, records)
  SELECT topic, partition, records FROM ${chunkRows(chunks.filter(({ records }) => records.length > 0))}`;

/** A service's records on their way to the log: oldest first, and deleted once the log has them. */
export class Outbox implements Outlet {
  private readonly table: Sql;
  private readonly relay: BackgroundLoop;
  /** A send to a log that has never answered would wait, and hold up a stop with it. */
  private logIsKnown = false;

  constructor(
    private readonly schema: string,
    private readonly db: Database,
    private readonly log: Log,
  ) {
    this.table = outboxTable(schema);
    this.relay = new BackgroundLoop(new Logger('Outbox'), () => this.publish(), {
      spacingMs: SPACING_MS,
      pollMs: POLL_MS,
    });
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

  stop(): Promise<void> {
    return this.relay.stop();
  }

  /**
   * The lock only keeps copies from repeating each other's work. Postgres takes it from a copy that
   * stalls, and two relays at once cause repeats but no gap, since both start at the oldest row.
   */
  private async publish(): Promise<void> {
    if (!this.logIsKnown) return;
    const [any] = await this.db.query(sql`SELECT FROM ${this.table} ORDER BY id LIMIT 1`);
    if (!any) return;
    const client = await this.db.pool.connect();
    try {
      await client.query('BEGIN');
      const [lock] = await this.db.query<{ held: boolean }>(
        sql`SELECT pg_try_advisory_xact_lock(hashtext(${`${this.schema}.outbox`})) AS held`,
        client,
      );
      if (!lock?.held || (await this.publishOldest()) === ROWS_PER_SEND) this.relay.wake();
    } finally {
      await client.query('ROLLBACK').then(
        () => client.release(),
        () => client.release(true),
      );
    }
  }

  private async publishOldest(): Promise<number> {
    const rows = await this.db.query<Row>(
      sql`SELECT id, topic, partition, records FROM ${this.table} ORDER BY id LIMIT ${ROWS_PER_SEND}`,
    );
    await this.log.send(rows.map((row) => ({ ...row, records: unpackRecords(row.records) })));
    const ids = rows.map(({ id }) => id);
    await this.db.query(sql`DELETE FROM ${this.table} WHERE id = ANY(${ids}::bigint[])`);
    return rows.length;
  }
}
