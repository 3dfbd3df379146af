import type { Installation } from '../load/installation.js';

const IS_BYSTANDER = "player_id LIKE 'bystander-%'";

/**
 * Leaves this many tickets waiting in the queue that `pool` names, too far apart in rating to suit
 * anybody. They go in by SQL and are dated a day ahead, since a real one is given a computer after 10 s.
 */
export async function keepWaiting({ database }: Installation, pool: string, count: number) {
  await database.query(`DELETE FROM matchmaking.queue WHERE ${IS_BYSTANDER}`);
  await database.query(`DELETE FROM matchmaking.tickets WHERE ${IS_BYSTANDER}`);
  await database.query(
    `WITH made AS (
       INSERT INTO matchmaking.tickets
         (id, player_id, number, variant, rated, time_control, rating, created_at)
       SELECT md5(n::text), 'bystander-' || n, 1, variant, rated, time_control,
         rating + 1000 * (CASE n % 2 WHEN 0 THEN n ELSE -n END), now() + interval '1 day'
       FROM (SELECT * FROM matchmaking.tickets LIMIT 1) sample, generate_series(1, $2) n
       RETURNING *)
     INSERT INTO matchmaking.queue (ticket_id, player_id, pool, rating, seen_at, due_at)
     SELECT id, player_id, $1, rating, created_at, created_at FROM made`,
    [pool, count],
  );
}

/** The queue of the one ticket that waits. */
export async function poolOfLoneTicket({ database }: Installation): Promise<string> {
  const { rows } = await database.query<{ pool: string }>('SELECT pool FROM matchmaking.queue');
  if (!rows[0]) throw new Error('The first ticket did not wait.');
  return rows[0].pool;
}
