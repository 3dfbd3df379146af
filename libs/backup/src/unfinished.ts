import pg from 'pg';
import { tablesIn } from './catalogue.js';
import { gaveWay, rowsOf } from './connection.js';

/*
 * A restore is one transaction, but Kafka and the keys are outside it. So until it commits, a view
 * stands in the place of the migrations' history. Every version reads that first, and is stopped.
 */
const HISTORY = 'public._prisma_migrations';
const REFUSAL = 'public.unfinished_restore()';

/** Keeps other restores, and services that start, waiting until the connection ends. */
export async function lockOutOthers(client: pg.Client): Promise<void> {
  try {
    await client.query(`
      SET lock_timeout = '10s';
      SELECT pg_advisory_lock(hashtext('crownhead migrations'));
      SET lock_timeout = 0`);
  } catch (error) {
    if (!gaveWay(error)) throw error;
    throw new Error('Another restore or a migration is at work on this database.', {
      cause: error,
    });
  }
}

/** Gives the label of the restore that was interrupted here, if any was. */
export async function requireEmptyDatabase(client: pg.Client, schemas: readonly string[]) {
  const [history] = await rowsOf<{ isMark: boolean; label: string | null }>(
    client,
    `SELECT relkind = 'v' AS "isMark", obj_description(oid, 'pg_class') AS label
     FROM pg_class WHERE oid = to_regclass($1)`,
    [HISTORY],
  );
  if (history?.isMark === false || (await tablesIn(client, schemas)).length > 0)
    throw new Error(
      'The database is not empty. Restore to a new folder or database, on which Crownhead has never been started.',
    );
  return history?.label;
}

export async function markUnfinished(client: pg.Client, label: string): Promise<void> {
  await client.query(`
    CREATE OR REPLACE FUNCTION ${REFUSAL}
    RETURNS TABLE (migration_name text, checksum text, finished_at timestamptz) LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION 'A restore was interrupted here. Run "crownhead restore" again.';
    END $$;
    CREATE OR REPLACE VIEW ${HISTORY} AS SELECT * FROM ${REFUSAL};
    COMMENT ON VIEW ${HISTORY} IS ${pg.escapeLiteral(label)}`);
}

/** The mark comes back unless the transaction commits. */
export const beginRestore = (client: pg.Client) => client.query(`BEGIN; DROP VIEW ${HISTORY}`);

export const commitRestore = (client: pg.Client) =>
  client.query(`DROP FUNCTION ${REFUSAL}; COMMIT`);
