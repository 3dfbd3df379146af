import type { Topic } from '@crownhead/contracts';
import { type Database, join, raw, type Sql, sql } from '@crownhead/db';

export interface PartitionRow {
  readonly partition: number;
  readonly epoch: number;
  readonly logId: string;
  readonly nextOffset: number;
  readonly state: unknown;
}

export type Progress = Omit<PartitionRow, 'logId'>;

const ROW = raw(`partition, epoch, log_id AS "logId", next_offset::float8 AS "nextOffset", state`);

/** Writes as the steps of one WITH. */
export const stepsOf = (writes: readonly Sql[]): Sql[] =>
  writes.map((write, index) => sql`${raw(`write${index}`)} AS (${write})`);

/**
 * A service's rows for one topic. Kafka cannot refuse a former owner's writes, so the epoch in each
 * row does: taking a partition raises it, and a commit needs it to be unchanged.
 */
export class PartitionTable {
  private readonly table: Sql;

  constructor(
    schema: string,
    private readonly topic: Topic,
    private readonly db: Database,
  ) {
    this.table = raw(`${schema}.partitions`);
  }

  rows(): Promise<PartitionRow[]> {
    return this.db.query(sql`SELECT ${ROW} FROM ${this.table} WHERE topic = ${this.topic}`);
  }

  /** Until the transaction ends, nobody else takes or commits to any of the first `count` partitions. */
  async lock(count: number, logId: string): Promise<void> {
    await this.db.query(sql`
      INSERT INTO ${this.table} AS p (topic, partition, epoch, log_id, next_offset)
      SELECT ${this.topic}, generate_series(0, ${count}::int - 1), 0, ${logId}, 0
      ON CONFLICT (topic, partition) DO UPDATE SET epoch = p.epoch`);
  }

  /** Stores progress that others have made. Each owner has to take its partition afresh. */
  async dispossess(progress: readonly Omit<Progress, 'epoch'>[]): Promise<void> {
    await this.db.query(sql`
      UPDATE ${this.table} p SET epoch = epoch + 1, next_offset = made."nextOffset", state = made.state
      FROM jsonb_to_recordset(${JSON.stringify(progress)})
        AS made (partition int, "nextOffset" bigint, state jsonb)
      WHERE p.topic = ${this.topic} AND p.partition = made.partition`);
  }

  /** Takes a partition from whoever has it. The row of another log is only read. */
  async take(partition: number, logId: string): Promise<PartitionRow | undefined> {
    const [row] = await this.db.query<PartitionRow>(sql`
      INSERT INTO ${this.table} AS p (topic, partition, epoch, log_id, next_offset)
      VALUES (${this.topic}, ${partition}, 1, ${logId}, 0)
      ON CONFLICT (topic, partition) DO UPDATE SET epoch = p.epoch + (p.log_id = excluded.log_id)::int
      RETURNING ${ROW}`);
    return row;
  }

  /** Takes a partition again, unless somebody else has taken it since `epoch`. */
  async retake(partition: number, epoch: number): Promise<PartitionRow | undefined> {
    const [row] = await this.db.query<PartitionRow>(sql`
      UPDATE ${this.table} SET epoch = epoch + 1
      WHERE topic = ${this.topic} AND partition = ${partition} AND epoch = ${epoch}
      RETURNING ${ROW}`);
    return row;
  }

  /**
   * Stores progress and runs the writes, or fails whole if any epoch has changed. It is a single
   * statement: one round trip, and no lock that a frozen process could go on holding. So the writes
   * do not see each other, and no two of them may change the same row.
   */
  async commit(progress: readonly Progress[], writes: readonly Sql[]): Promise<void> {
    const fence = sql`fence AS (
      UPDATE ${this.table} p SET next_offset = mine."nextOffset", state = mine.state
      FROM jsonb_to_recordset(${JSON.stringify(progress)})
        AS mine (partition int, epoch int, "nextOffset" bigint, state jsonb)
      WHERE p.topic = ${this.topic} AND p.partition = mine.partition AND p.epoch = mine.epoch
      RETURNING 1)`;
    await this.db.query(sql`
      WITH ${join([fence, ...stepsOf(writes)])}
      SELECT public.require_ownership(count(*) = ${progress.length}) FROM fence`);
  }
}
