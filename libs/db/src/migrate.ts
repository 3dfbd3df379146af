import { hash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Logger } from '@nestjs/common';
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

export interface Migration {
  readonly name: string;
  readonly script: string;
  readonly checksum: string;
}

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => {
      const script = await readFile(join(folder, name, 'migration.sql'), 'utf8');
      return { name, script, checksum: hash('sha256', script) };
    }),
  );
}

/**
 * `applied` has checksums by name. In a rolling upgrade or a rollback, an older version has to start
 * on a newer database, so a migration must leave working what the version before it uses.
 */
function findMissing(migrations: Migration[], applied: Map<string, string>): Migration[] {
  const edited = migrations.find(
    ({ name, checksum }) => (applied.get(name) ?? checksum) !== checksum,
  );
  if (edited) throw new Error(`Migration ${edited.name} changed after it was applied`);

  const missing = migrations.filter(({ name }) => !applied.has(name));
  const known = new Set(migrations.map(({ name }) => name));
  const foreign = [...applied.keys()].filter((name) => !known.has(name)).join(', ');
  if (foreign && missing[0])
    throw new Error(
      `Migration ${missing[0].name} cannot follow ${foreign}, which another version of Crownhead applied`,
    );
  if (foreign)
    new Logger('Postgres').warn(`A newer Crownhead has migrated this database: ${foreign}`);
  return missing;
}

/** Applies what is missing, within the caller's transaction. Gives their names. */
export async function applyMigrations(
  client: pg.Client,
  migrations: Migration[],
): Promise<string[]> {
  await client.query("SELECT pg_advisory_xact_lock(hashtext('crownhead migrations'))");
  await client.query(HISTORY);
  const { rows } = await client.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM public._prisma_migrations
       WHERE finished_at IS NOT NULL ORDER BY migration_name`,
  );
  const applied = new Map(rows.map(({ name, checksum }) => [name, checksum]));
  const missing = findMissing(migrations, applied);
  for (const { name, script, checksum } of missing) {
    await client.query(script).catch((error: Error) => {
      error.message = `Migration ${name} failed: ${error.message}`;
      throw error;
    });
    await client.query(
      `INSERT INTO public._prisma_migrations
           (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  return missing.map(({ name }) => name);
}

/** Applies what is missing, all or nothing. Any number of processes may call it at once. */
export async function migrate(databaseUrl: string, folder: string): Promise<string[]> {
  const migrations = await readMigrations(folder);
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 5_000 });
  client.on('error', () => {});
  await client.connect();
  try {
    // At a stricter level, a caller that waited for the lock would not see what was done meanwhile.
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const applied = await applyMigrations(client, migrations);
    await client.query('COMMIT');
    return applied;
  } finally {
    await client.end();
  }
}
