import { startLocalPostgres } from '@crownhead/launcher';
import type { Defer } from '../../clean-up.js';
import { startPeer } from '../../peers.js';
import { openDurableDatabase } from '../database.js';

const POSTGRES_PID = "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1) AS pid";

/** Starts a peer on an empty Postgres of its own, the same and set up the same as embedded. */
export async function startPeerWithPostgres(file: string, defer: Defer) {
  const postgres = await startLocalPostgres();
  defer(() => postgres.stop());
  const database = await openDurableDatabase(postgres.url, defer);
  const { rows } = await database.query<{ pid: string }>(POSTGRES_PID);
  const { url, pid } = await startPeer(file, { DATABASE_URL: postgres.url }, defer);
  return { url, database, pids: { server: pid, postgres: Number(rows[0]?.pid) } };
}
