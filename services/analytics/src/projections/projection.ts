import type { LifecycleRecord, Topic } from '@crownhead/contracts';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import type { PartitionWorker } from '@crownhead/log';
import type { z } from 'zod';

/** A game's end, with its moves. An abort is one too. */
export type FinishedGame = Extract<LifecycleRecord, { type: 'GameFinished' }>;

/** A game is in each list once in its life, and may be in both lists of one commit. */
export interface Endings {
  readonly finished: FinishedGame[];
  readonly voided: FinishedGame[];
}

/** Further tables that follow the games, written in the same commit. */
export interface Part {
  readonly tables: readonly string[];
  writes(db: Database, endings: Endings): Promise<Sql[]> | Sql[];
}

/** Tables that are made from one topic, the same however its records are batched or repeated. */
export interface Projection<Item> {
  readonly topic: Topic;
  readonly record: z.ZodType<Item>;
  /** Each as `schema.table`. */
  readonly tables: readonly string[];
  writes(db: Database, records: readonly Item[]): Promise<Sql[]> | Sql[];
}

export const workerOf = <Item>(
  projection: Projection<Item>,
  db: Database,
): PartitionWorker<null, Item> => ({
  topic: projection.topic,
  open: () => null,
  process: async (work) => ({
    writes: await projection.writes(
      db,
      work.flatMap(({ items }) => items),
    ),
  }),
});

/** The start of an insert, for an ON CONFLICT clause to follow. A row's keys are column names. */
export const insertInto = (table: string, rows: readonly object[]): Sql => sql`
  INSERT INTO ${raw(table)} AS known
  SELECT * FROM json_populate_recordset(NULL::${raw(table)}, ${JSON.stringify(rows)})`;
