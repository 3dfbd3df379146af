import type { RatingEvent } from '@crownhead/contracts';
import { type Database, type Sql, sql } from '@crownhead/db';
import { type Account, accountOf, type Accounts } from './accounts.js';

/** One statement, so that each version belongs to the balances beside it. */
export async function readAccounts(db: Database, playerIds: readonly string[]): Promise<Accounts> {
  const rows = await db.query<Account & { id: string }>(sql`
    SELECT id, version, erased, (
      SELECT coalesce(json_object_agg(
        variant, json_build_object('rating', rating, 'games', games, 'seq', seq)), '{}')
      FROM rating.ratings WHERE player_id = p.id) AS balances
    FROM rating.players p WHERE id = ANY(${playerIds}::text[])`);
  return new Map(rows.map(({ id, ...account }) => [id, account]));
}

export async function ratedAmong(db: Database, gameIds: readonly string[]): Promise<Set<string>> {
  const rows = await db.query<{ id: string }>(
    sql`SELECT game_id AS id FROM rating.ledger WHERE game_id = ANY(${gameIds}::text[])`,
  );
  return new Set(rows.map(({ id }) => id));
}

const ratingRows = (id: string, { balances, erased }: Account) =>
  Object.entries(balances).map(([variant, balance]) => ({
    player_id: id,
    variant,
    ...balance,
    listed: !erased,
  }));

const ledgerRows = ({ gameId, seq: gameSeq, at, variant, entries }: RatingEvent) =>
  entries.map(({ playerId, ...entry }, index) => ({
    player_id: playerId,
    variant,
    ...entry,
    cause: 'game',
    game_id: gameId,
    game_seq: gameSeq,
    side: index === 0 ? 'first' : 'second',
    at,
  }));

/**
 * The writes that take players from the accounts that were `read` to the `changed` ones. If another
 * commit has come between for any of them, that player's version becomes null, which fails this
 * commit whole; the runner then reads its records again. Every commit takes each table's rows in
 * the same order, so two of them wait for each other without a deadlock.
 */
export function writesFor(
  read: Accounts,
  changed: Accounts,
  events: readonly RatingEvent[] = [],
): Sql[] {
  const players = [...changed].map(([id, { version, erased }]) => ({ id, version, erased }));
  const before = [...changed.keys()].flatMap((id) => ratingRows(id, accountOf(read, id)));
  const after = [...changed].flatMap(([id, account]) => ratingRows(id, account));
  const rows = (values: object[]) =>
    sql`json_populate_recordset(NULL::rating.ratings, ${JSON.stringify(values)})`;
  return [
    sql`
      INSERT INTO rating.players AS p (id, version, erased)
      SELECT id, version + 1, erased
      FROM json_populate_recordset(NULL::rating.players, ${JSON.stringify(players)}) ORDER BY id
      ON CONFLICT (id) DO UPDATE SET erased = excluded.erased,
        version = CASE WHEN p.version + 1 = excluded.version THEN excluded.version END`,
    sql`
      INSERT INTO rating.ledger
      SELECT * FROM json_populate_recordset(
        NULL::rating.ledger, ${JSON.stringify(events.flatMap(ledgerRows))})
      ORDER BY player_id, variant, seq`,
    sql`
      INSERT INTO rating.ratings
      SELECT * FROM ${rows(after)} EXCEPT SELECT * FROM ${rows(before)} ORDER BY player_id, variant
      ON CONFLICT (player_id, variant) DO UPDATE SET (rating, games, seq, listed) =
        (excluded.rating, excluded.games, excluded.seq, excluded.listed)`,
    sql`
      INSERT INTO rating.tallies AS t (variant, rating, players)
      SELECT variant, rating, sum(step)
      FROM (SELECT *, 1 AS step FROM ${rows(after)} UNION ALL SELECT *, -1 FROM ${rows(before)}) moves
      WHERE listed GROUP BY variant, rating HAVING sum(step) <> 0 ORDER BY variant, rating
      ON CONFLICT (variant, rating) DO UPDATE SET players = t.players + excluded.players`,
  ];
}
