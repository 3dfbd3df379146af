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
    const steps = writes.map((write, index) => sql`${raw(`write${index}`)} AS (${write})`);
    await this.db.query(sql`
      WITH ${join([fence, ...steps])}
      SELECT public.require_ownership(count(*) = ${progress.length}) FROM fence`);
  }
}
