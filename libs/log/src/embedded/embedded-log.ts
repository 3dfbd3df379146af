import { randomUUID } from 'node:crypto';
import { type Topic, TOPICS } from '@crownhead/contracts';
import { type Database, sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { BackgroundLoop } from '../background-loop.js';
import { chunkRows, mergeChunks, unpackRecords } from '../chunks.js';
import {
  type Batch,
  type Bounds,
  type Chunk,
  Log,
  type LogDescription,
  type Outlet,
  type Reader,
} from '../log.js';
import { becomeSoleUser } from './sole-user.js';

const CHUNKS_PER_READ = 500;
/** Of one partition and of all, as on Kafka. A read ends with the chunk that passes its share. */
const BYTES_PER_PARTITION = 4 * 1_048_576;
const BYTES_PER_READ = 32 * 1_048_576;
const RECORDS_PER_SCAN = 2_000;
const HEARTBEAT_MS = 500;
const PRUNE_EVERY_MS = 60_000;
const CHUNKS_PER_PRUNE = 1_000;

/** The order in which every writer locks partitions, so that no two can deadlock. */
const byPlace = (one: Chunk, other: Chunk) =>
  one.topic.localeCompare(other.topic) || one.partition - other.partition;

async function describe(db: Database): Promise<LogDescription> {
  const [description] = await db.query<LogDescription>(sql`
    SELECT id, (SELECT count(*)::int FROM log.partitions WHERE topic = 'game.commands') AS "gamePartitions"
    FROM log.identity`);
  if (!description) throw new Error('This database holds no embedded log.');
  return description;
}

/** The log as tables in Postgres, for one process, where each group has a single member. */
export class EmbeddedLog extends Log {
  /** A trigger takes each chunk's offsets from a counter row, so they commit in order, with no gap. */
  override readonly directOutlet: Outlet = {
    add: (chunks) => sql`
      INSERT INTO log.chunks (topic, partition, size, records)
      SELECT * FROM ${chunkRows(mergeChunks(chunks).sort(byPlace))}`,
    wake: (chunks) => {
      for (const { topic, loop } of this.readers)
        if (chunks.some((chunk) => chunk.topic === topic)) loop.wake();
    },
  };
  private readonly logger = new Logger('EmbeddedLog');
  private readonly readers = new Set<{ topic: Topic; reader: Reader; loop: BackgroundLoop }>();
  /** Started with the first reader, so that a log that is only scanned holds no timer. */
  private pruner?: BackgroundLoop;

  private constructor(
    private readonly db: Database,
    private readonly description: LogDescription,
    private readonly letGo: () => Promise<void>,
  ) {
    super();
  }

  static async open(db: Database, gamePartitions: number): Promise<EmbeddedLog> {
    const letGo = await becomeSoleUser(db.url);
    await db.query(sql`
      INSERT INTO log.identity SELECT ${`embedded:${randomUUID()}`}
      WHERE NOT EXISTS (SELECT FROM log.identity)`);
    for (const [topic, { partitions }] of Object.entries(TOPICS))
      await db.query(sql`
        INSERT INTO log.partitions (topic, partition, end_offset)
        SELECT ${topic}, generate_series(0, ${partitions === 'per-game' ? gamePartitions : partitions}::int - 1), 0
        ON CONFLICT DO NOTHING`);
    return new EmbeddedLog(db, await describe(db), letGo);
  }

  /** For `describe`, `bounds` and `scan`, beside a running server. It takes no lock and creates nothing. */
  static async openToRead(db: Database): Promise<EmbeddedLog> {
    return new EmbeddedLog(db, await describe(db), () => Promise.resolve());
  }

  describe(): Promise<LogDescription> {
    return Promise.resolve(this.description);
  }

  async send(chunks: readonly Chunk[]): Promise<void> {
    await this.db.query(this.directOutlet.add(chunks));
    this.directOutlet.wake(chunks);
  }

  bounds(topic: Topic): Promise<Bounds[]> {
    return this.db.query<Bounds>(sql`
      SELECT p.end_offset::float8 AS high, coalesce(
        (SELECT c.end_offset - c.size FROM log.chunks c
         WHERE (c.topic, c.partition) = (p.topic, p.partition) ORDER BY c.end_offset LIMIT 1),
        p.end_offset)::float8 AS low
      FROM log.partitions p WHERE topic = ${topic} ORDER BY partition`);
  }

  async *scan(topic: Topic, partition: number, from: number, to: number): AsyncIterable<Batch> {
    if (!this.partitionsOf(topic).includes(partition))
      throw new Error(`${topic} has no partition ${partition}`);
    const here = sql`topic = ${topic} AND partition = ${partition}`;
    for (let position = from; position < to;) {
      const chunks = await this.db.query<{ endOffset: number; size: number; records: string }>(sql`
        SELECT end_offset::float8 AS "endOffset", size, records FROM log.chunks
        WHERE ${here} AND end_offset > ${position} AND end_offset <= coalesce(
          (SELECT min(end_offset) FROM log.chunks
           WHERE ${here} AND end_offset >= ${Math.min(to, position + RECORDS_PER_SCAN)}),
          ${Number.MAX_SAFE_INTEGER})
        ORDER BY end_offset`);
      const last = chunks.at(-1);
      if (!last) return;
      const records = chunks.flatMap(({ endOffset, size, records }) => {
        const start = endOffset - size;
        const end = to < endOffset ? Math.max(0, to - start) : undefined;
        return unpackRecords(records).slice(Math.max(0, position - start), end);
      });
      position = Math.min(to, last.endOffset);
      if (records.length > 0) yield { topic, partition, records, nextOffset: position };
    }
  }

  join(group: string, topic: Topic, reader: Reader): () => Promise<void> {
    const assignment = this.partitionsOf(topic);

    const readAll = async () => {
      const positions = assignment.map((partition) => reader.position(partition));
      const batches = await this.fetch(topic, positions);
      const wanted = batches.filter(
        ({ partition }) => reader.position(partition) === positions[partition],
      );
      const outcomes = await Promise.allSettled(wanted.map((batch) => reader.read(batch)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      if (batches.length > 0) loop.wake();
    };
    const loop = new BackgroundLoop(new Logger(group), readAll, { pollMs: HEARTBEAT_MS });
    const heartbeats = setInterval(() => reader.confirmed(), HEARTBEAT_MS);
    const entry = { topic, reader, loop };
    this.readers.add(entry);
    this.pruner ??= new BackgroundLoop(this.logger, () => this.prune(), { pollMs: PRUNE_EVERY_MS });
    reader.assigned(assignment);
    loop.wake();
    return () => {
      clearInterval(heartbeats);
      this.readers.delete(entry);
      return loop.stop();
    };
  }

  hasMembers(): Promise<boolean> {
    return Promise.resolve(false);
  }

  /** Drops the oldest records past their topic's retention, once every reader is known to have read them. */
  async prune(): Promise<void> {
    for (const [topic, { retentionMs }] of Object.entries(TOPICS)) {
      const readers = [...this.readers].filter((entry) => entry.topic === topic);
      if (retentionMs === null || readers.length === 0) continue;
      for (const partition of this.partitionsOf(topic as Topic)) {
        const read = Math.min(...readers.map(({ reader }) => reader.position(partition) ?? 0));
        const here = sql`topic = ${topic} AND partition = ${partition}`;
        const dropped = await this.db.query(sql`
          DELETE FROM log.chunks WHERE ${here} AND end_offset = ANY(ARRAY(
            SELECT end_offset FROM log.chunks WHERE ${here} AND end_offset <= ${read}
            ORDER BY end_offset LIMIT ${CHUNKS_PER_PRUNE}))
          AND stored_at < now() - ${retentionMs} * interval '1 ms' RETURNING 1`);
        if (dropped.length === CHUNKS_PER_PRUNE) this.pruner?.wake();
      }
    }
  }

  async close(): Promise<void> {
    await this.pruner?.stop();
    await this.letGo();
  }

  private partitionsOf(topic: Topic): number[] {
    const { partitions } = TOPICS[topic];
    const length = partitions === 'per-game' ? this.description.gamePartitions : partitions;
    return Array.from({ length }, (_, partition) => partition);
  }

  private async fetch(topic: Topic, positions: readonly (number | undefined)[]) {
    const bytes = Math.min(BYTES_PER_PARTITION, Math.ceil(BYTES_PER_READ / positions.length));
    const rows = await this.db.query<{
      partition: number;
      nextOffset: number;
      records: string;
    }>(sql`
      SELECT c.partition, c.end_offset::float8 AS "nextOffset", c.records
      FROM unnest(${positions}::bigint[]) WITH ORDINALITY AS wanted (position, number),
      LATERAL (
        SELECT *, sum(octet_length(records)) OVER (ORDER BY end_offset ROWS UNBOUNDED PRECEDING) AS bytes
        FROM log.chunks
        WHERE topic = ${topic} AND partition = number - 1 AND end_offset > position
        ORDER BY end_offset LIMIT ${CHUNKS_PER_READ}) c
      WHERE c.bytes - octet_length(c.records) < ${bytes}
      ORDER BY c.partition, c.end_offset`);
    return positions.flatMap((position, partition) => {
      const chunks = rows.filter((row) => row.partition === partition);
      const nextOffset = chunks.at(-1)?.nextOffset;
      if (position === undefined || nextOffset === undefined) return [];
      const records = chunks.flatMap((chunk) => unpackRecords(chunk.records));
      return [{ topic, partition, nextOffset, records: records.slice(position - nextOffset) }];
    });
  }
}
