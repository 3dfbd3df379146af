import { waitUntil } from '@crownhead/launcher';
import pg from 'pg';

const FAULTS = {
  'a rating that its ledger does not add up to': `
    (SELECT player_id, variant, 1200 + sum(after - before),
       sum(CASE cause WHEN 'game' THEN 1 ELSE -1 END), max(seq)
     FROM rating.ledger GROUP BY 1, 2) EXCEPT
    SELECT player_id, variant, rating, games, seq FROM rating.ratings`,
  'an entry that does not follow the one before': `
    SELECT * FROM (
      SELECT *, lag(after, 1, 1200) OVER ledger AS last, row_number() OVER ledger AS number
      FROM rating.ledger WINDOW ledger AS (PARTITION BY player_id, variant ORDER BY seq)) entries
    WHERE before <> last OR seq <> number`,
  'a result or a void without two entries that cancel out': `
    SELECT game_id FROM rating.ledger GROUP BY game_id, cause
    HAVING count(*) <> 2 OR sum(after - before) <> 0`,
  'a void that does not give back what its game moved': `
    SELECT game_id FROM rating.ledger GROUP BY game_id, player_id
    HAVING bool_or(cause = 'void') AND (count(*) <> 2 OR sum(after - before) <> 0)`,
  'a rating that is wrongly listed, or wrongly not': `
    SELECT player_id FROM rating.ratings LEFT JOIN rating.players ON id = player_id
    WHERE listed IS DISTINCT FROM (games > 0 AND NOT erased AND NOT banned)`,
  'a tally that is not the count of listed players': `
    SELECT * FROM rating.tallies FULL JOIN (
      SELECT variant, rating, count(*) FROM rating.ratings WHERE listed GROUP BY 1, 2) counted
    USING (variant, rating) WHERE players IS DISTINCT FROM coalesce(count, 0)`,
};

export async function expectBalancedBooks({ query }) {
  for (const [fault, search] of Object.entries(FAULTS))
    expect({ [fault]: await query(search) }).toEqual({ [fault]: [] });
}

/** Takes a lock that stops a service's commits after they have read what they need. */
export async function holdUpCommits(databaseUrl, lock, values) {
  const holder = new pg.Client(databaseUrl);
  // A test may kill the server under it.
  holder.on('error', () => {});
  await holder.connect();
  await holder.query('BEGIN');
  await holder.query(lock, values);
  return {
    /** Gives the process ids of that many commits, none of them among those `seen` before. */
    async waitFor(count, seen = []) {
      let pids;
      await waitUntil(`${count} commits to be held up`, async () => {
        const { rows } = await holder.query(`
          WITH RECURSIVE behind (pid) AS (
            SELECT pg_backend_pid() UNION
            SELECT l.pid FROM pg_locks l, behind
            WHERE NOT l.granted AND behind.pid = ANY(pg_blocking_pids(l.pid)))
          SELECT pid FROM behind WHERE pid <> pg_backend_pid()`);
        pids = rows.map(({ pid }) => pid).filter((pid) => !seen.includes(pid));
        return pids.length >= count;
      });
      return pids;
    },
    release: () => holder.end(),
  };
}
