import { Database } from '@crownhead/db';

const CONNECTIONS = 4;

/**
 * Connections whose plans go by index. The queue is nearly empty whenever Postgres measures it, so
 * it would choose to scan the table, and go on doing so for the first minute of a rush.
 */
export function connectByIndex({ url }: Database): Database {
  const db = new Database(url);
  Object.assign(db.pool.options, {
    max: CONNECTIONS,
    onConnect: (client: { query(text: string): Promise<unknown> }) =>
      client.query(
        'SET synchronous_commit = on; SET enable_seqscan = off; SET enable_bitmapscan = off',
      ),
  });
  return db;
}
