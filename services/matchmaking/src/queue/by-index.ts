import { Database } from '@crownhead/db';

const BY_INDEX = '-c enable_seqscan=off -c enable_bitmapscan=off';

/**
 * Connections whose plans go by index. The queue is nearly empty whenever Postgres measures it, so
 * it would choose to scan the table, and go on doing so for the first minute of a rush.
 */
export function connectByIndex(shared: Database): Database {
  const url = new URL(shared.url);
  url.searchParams.set('options', `${url.searchParams.get('options') ?? ''} ${BY_INDEX}`.trim());
  return new Database(url.href);
}
