import type { ProcedureName } from '@crownhead/contracts';
import { type Database, join, raw, type Sql, sql } from '@crownhead/db';
import DataLoader from 'dataloader';
import type { AnswerTo, Call } from './serving.js';

export type Calls<Name extends ProcedureName> = readonly Call<Name>[];
/** In the order of the calls. */
export type AnswersTo<Name extends ProcedureName> = Promise<AnswerTo<Name>[]>;

type Row = Record<string, unknown>;

/** Each statement's rows, in its own order. The statements differ only in their values. */
async function runTogether(db: Database, statements: readonly Sql[]): Promise<Row[][]> {
  const parts = statements.map(
    (statement, index) => sql`
      SELECT ${raw(String(index))} AS "#statement", row_number() OVER () AS "#row", *
      FROM (${statement}) found`,
  );
  const { text, values } = sql`${join(parts, ' UNION ALL ')} ORDER BY 1, 2`;
  // Not prepared, since the text varies with the number of parts.
  const { rows } = await db.pool.query<Row>(text, values);
  const results = statements.map((): Row[] => []);
  for (const { '#statement': index, ...row } of rows) {
    delete row['#row'];
    results[index as number]?.push(row);
  }
  return results;
}

/**
 * A view of the database that sends the like SELECTs of one tick as one statement, so that the code
 * which answers one call also answers a batch. Make one for each batch.
 */
export function gatheringSelects(db: Database): Database {
  const loaders = new Map<string, DataLoader<Sql, Row[]>>();
  function query(statement: Sql): Promise<Row[]> {
    const loader =
      loaders.get(statement.text) ??
      new DataLoader((statements: readonly Sql[]) => runTogether(db, statements), { cache: false });
    loaders.set(statement.text, loader);
    return loader.load(statement);
  }
  return Object.create(db, {
    query: { value: query },
    prisma: { get: () => db.prisma },
  }) as Database;
}
