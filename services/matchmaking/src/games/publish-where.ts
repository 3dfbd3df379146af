import { type Sql, sql } from '@crownhead/db';
import type { Chunk, Outbox } from '@crownhead/log';

/**
 * Adds to the outbox only the chunks whose key the query `keys` gives, so that one statement can
 * race for rows and publish what it won. Each chunk holds one record, which starts with its key.
 */
export const publishWhere = (outbox: Outbox, chunks: readonly Chunk[], keys: Sql): Sql =>
  sql`${outbox.add(chunks)} WHERE split_part(records, ' ', 1) IN (${keys})`;
