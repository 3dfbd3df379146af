import type { Migration } from '@crownhead/db';
import type pg from 'pg';
import { rowsOf } from './connection.js';

export interface Table {
  /** As SQL spells it, with its schema. */
  readonly name: string;
  readonly columns: string[];
}

/** Its records travel as the log's, so that they can go to Kafka. */
const EMBEDDED_LOG = 'log';
const NEW_SCHEMA = /^CREATE SCHEMA (?:IF NOT EXISTS )?"?(\w+)/gim;

/** Those that migrations make. Any other is the operator's own, or a rebuild's. */
export const schemasOf = (migrations: readonly Migration[]): string[] =>
  migrations
    .flatMap(({ script }) => [...script.matchAll(NEW_SCHEMA)].map(([, name]) => name as string))
    .filter((name) => name !== EMBEDDED_LOG);

export const tablesIn = (client: pg.Client, schemas: readonly string[]): Promise<Table[]> =>
  rowsOf<Table>(
    client,
    `SELECT format('%I.%I', nspname, relname) AS name, ARRAY(
       SELECT attname::text FROM pg_attribute
       WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
       ORDER BY attnum) AS columns
     FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
     WHERE relkind = 'r' AND nspname = ANY($1) AND relname <> '_prisma_migrations'
     ORDER BY 1`,
    [schemas],
  );

export async function sequencesIn(client: pg.Client, schemas: readonly string[]) {
  const rows = await rowsOf<{ name: string; value: string }>(
    client,
    `SELECT format('%I.%I', schemaname, sequencename) AS name, last_value AS value
     FROM pg_sequences WHERE schemaname = ANY($1) AND last_value IS NOT NULL ORDER BY 1`,
    [schemas],
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Every service's table of one name: what it has yet to publish, or how far it has read. */
export const eachServices = (tables: readonly Table[], kind: 'outbox' | 'partitions'): string[] =>
  tables.map(({ name }) => name).filter((name) => name.endsWith(`.${kind}`));
