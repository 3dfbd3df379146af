import { hash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';

/** Prisma's own history table, so that its tools recognise the database. */
const HISTORY = `
  CREATE TABLE IF NOT EXISTS public._prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

async function readMigrations(folder: string) {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => {
      const script = await readFile(join(folder, name, 'migration.sql'), 'utf8');
      return { name, script, checksum: hash('sha256', script) };
    }),
  );
}

/** Applies what is missing, all or nothing. Any number of processes may call it at once. */
export async function migrate(databaseUrl: string, folder: string): Promise<string[]> {
  const migrations = await readMigrations(folder);
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 5_000 });
  client.on('error', () => {});
  await client.connect();
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('crownhead migrations'))");
    await client.query(HISTORY);
    const { rows } = await client.query<{ name: string; checksum: string }>(
      `SELECT migration_name AS name, checksum FROM public._prisma_migrations
       WHERE finished_at IS NOT NULL`,
    );
    const applied = new Map(rows.map(({ name, checksum }) => [name, checksum]));
    const edited = migrations.find(
      ({ name, checksum }) => (applied.get(name) ?? checksum) !== checksum,
    );
    if (edited) throw new Error(`Migration ${edited.name} changed after it was applied`);

    const missing = migrations.filter(({ name }) => !applied.has(name));
    for (const { name, script, checksum } of missing) {
      await client.query(script);
      await client.query(
        `INSERT INTO public._prisma_migrations
           (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query('COMMIT');
    return missing.map(({ name }) => name);
  } finally {
    await client.end();
  }
}
