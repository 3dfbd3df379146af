import { findInstallation, runningDatabaseUrl } from '@crownhead/launcher';
import { readSettings, refusalBy } from '@crownhead/service';
import pg from 'pg';
import { removeLogin, renewLogin } from './sql-login-role.js';

export interface SqlLoginOptions {
  data?: string;
  timeout: number;
  remove?: boolean;
}

const INSUFFICIENT_PRIVILEGE = '42501';

function databaseUrlOf({ data }: SqlLoginOptions): string {
  const { DATABASE_URL, CROWNHEAD_KEYS } = readSettings(process.env);
  if (DATABASE_URL) return DATABASE_URL;
  const { folder } = findInstallation(data, CROWNHEAD_KEYS);
  if (folder === undefined)
    throw new Error('Start Crownhead and give --data, or set DATABASE_URL.');
  const url = runningDatabaseUrl(folder);
  if (!url)
    throw new Error(`No database is running from ${folder}. Start it, or set DATABASE_URL.`);
  return url;
}

/** Keeps only those of the operator's parameters that say where the server is and how to reach it. */
function loginUrl(operatorUrl: string, name: string, password: string, database: string): string {
  const url = new URL(operatorUrl);
  const kept = [...url.searchParams].filter(([key]) =>
    /^(host|port|sslmode|sslrootcert)$/.test(key),
  );
  url.username = encodeURIComponent(name);
  url.password = password;
  url.pathname = encodeURIComponent(database);
  url.search = new URLSearchParams(kept).toString();
  return url.href;
}

/** The URL alone goes to standard output, so that a script can take it. */
export async function sqlLogin(options: SqlLoginOptions): Promise<void> {
  const connectionString = databaseUrlOf(options);
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 5_000 });
  await client.connect().catch((error: unknown) => {
    throw refusalBy('Postgres', error) ?? error;
  });
  try {
    if (options.remove) {
      const removed = await removeLogin(client);
      console.log(removed ? 'The SQL login has been removed.' : 'There is no SQL login.');
      return;
    }
    const { name, password, database, confined } = await renewLogin(client, options.timeout);
    if (!confined)
      console.error(
        'warning: only a superuser can take from this login what Postgres lets everyone do, such as making large objects.',
      );
    console.log(loginUrl(connectionString, name, password, database));
  } catch (error) {
    if (!(error instanceof pg.DatabaseError) || error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    const advice = 'Set DATABASE_URL to a superuser, or to an owner who may create roles';
    throw new Error(`${error.message}. ${advice}.`, { cause: error });
  } finally {
    await client.end();
  }
}
