import type { Database, Sql } from '@crownhead/db';
import pg from 'pg';

/** Values are spelt the same on every server, and no limit that suits a request ends a long copy. */
const SETTINGS = {
  DateStyle: 'ISO',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: '3',
  client_encoding: 'UTF8',
  row_security: 'off',
  synchronous_commit: 'on',
  lock_timeout: '0',
  statement_timeout: '0',
  transaction_timeout: '0',
  idle_session_timeout: '0',
  idle_in_transaction_session_timeout: '0',
};

/** Runs `use` on a connection of its own, whose end undoes what was not committed. */
export async function withConnection<Result>(
  url: string,
  use: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({
    connectionString: url,
    application_name: 'crownhead backup',
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
  });
  client.on('error', () => {});
  await client.connect();
  try {
    await client.query(
      `SELECT set_config(name, value, false)
       FROM json_each_text($1) JOIN pg_settings ON name = key`,
      [SETTINGS],
    );
    return await use(client);
  } finally {
    await client.end();
  }
}

export const rowsOf = async <Row extends pg.QueryResultRow>(
  client: pg.Client,
  text: string,
  values?: unknown[],
): Promise<Row[]> => (await client.query<Row>(text, values)).rows;

/** Lets the embedded log work inside the connection's transaction. */
export const asDatabase = (client: pg.Client, url: string): Database =>
  ({ url, query: ({ text, values }: Sql) => rowsOf(client, text, values) }) as Database;

/** It waited too long for a lock, or would have waited for ever. */
export const gaveWay = (error: unknown): boolean =>
  /^(55P03|40P01)$/.test((error as pg.DatabaseError).code ?? '');
