import pg from 'pg';
import type { Defer } from '../clean-up.js';
import type { MovesByGame } from './contender.js';

/** Connects to a server's database, and refuses one that may acknowledge an unsynced commit. */
export async function openDurableDatabase(url: string, defer: Defer): Promise<pg.Pool> {
  const database = new pg.Pool({ connectionString: url, max: 1, idleTimeoutMillis: 0 });
  // The pool drops an idle connection that breaks, and the next query reports the cause.
  database.on('error', () => undefined);
  defer(() => database.end());

  const { rows } = await database.query<{ name: string }>(
    "SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'",
  );
  if (rows[0]) throw new Error(`Postgres does not sync its commits: ${rows[0].name} is off.`);
  return database;
}

/** `query` takes the games' ids, and gives each one's `id` and its `moves` in order. */
export async function checkStoredMoves(
  database: pg.Pool,
  query: string,
  played: MovesByGame,
): Promise<void> {
  const { rows } = await database.query<{ id: string; moves: string[] }>(query, [
    [...played.keys()],
  ]);
  const storedByGame = new Map(rows.map(({ id, moves }) => [id, moves.join(' ')]));
  for (const [id, moves] of played) {
    const stored = storedByGame.get(id) ?? '';
    if (stored !== moves.join(' ')) {
      throw new Error(`Game ${id} was played as "${moves.join(' ')}" but stored as "${stored}".`);
    }
  }
}
