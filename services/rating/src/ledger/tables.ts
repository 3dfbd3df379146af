import { causeOfRating, type RatingEvent } from '@crownhead/contracts';
import { type Database, type Sql, sql } from '@crownhead/db';
import {
  type Account,
  accountOf,
  type Accounts,
  type Entered,
  type EnteredGames,
} from './accounts.js';

/** What is published is for good, so nothing is rated from tables that are seen to be wrong. */
export const damage = (what: string): Error =>
  new Error(`${what}. Ratings wait for "crownhead rebuild rating".`);

/** One statement, so that each version belongs to the balances beside it. */
export async function readAccounts(db: Database, playerIds: readonly string[]): Promise<Accounts> {
  const rows = await db.query<Account & { id: string; sound: boolean }>(sql`
    SELECT id, version, erased, banned, auth_seq AS "authSeq", held.*
    FROM rating.players p, LATERAL (
      SELECT
        coalesce(json_object_agg(
          variant, json_build_object('rating', rating, 'games', games, 'seq', seq)), '{}') AS balances,
        coalesce(bool_and(coalesce((
          SELECT (after, l.games) = (r.rating, r.games) FROM rating.ledger l
          WHERE (l.player_id, l.variant, l.seq) = (r.player_id, r.variant, r.seq)), false)), true) AS sound
      FROM rating.ratings r WHERE player_id = p.id) held
    WHERE id = ANY(${playerIds}::text[])`);
  const unsound = rows.find(({ sound }) => !sound);
  if (unsound) throw damage(`A rating of ${unsound.id} is not what their ledger says`);
  return new Map(rows.map(({ id, sound, ...account }) => [id, account]));
}

export async function enteredAmong(
  db: Database,
  gameIds: readonly string[],
): Promise<EnteredGames> {
  const rows = await db.query<Entered & { id: string }>(sql`
    SELECT game_id AS id, bool_or(cause = 'void') AS voided,
      min(after - before) FILTER (WHERE cause = 'game') AS points
    FROM rating.ledger WHERE game_id = ANY(${gameIds}::text[]) AND side = 'first' GROUP BY game_id`);
  return new Map(rows.map(({ id, ...game }) => [id, game]));
}

const ratingRows = (id: string, { balances, erased, banned }: Account) =>
  Object.entries(balances).map(([variant, balance]) => ({
    player_id: id,
    variant,
    ...balance,
    listed: !erased && !banned && balance.games > 0,
  }));

const ledgerRows = ({ gameId, seq: gameSeq, type, at, variant, entries }: RatingEvent) =>
  entries.map(({ playerId, ...entry }, index) => ({
    player_id: playerId,
    variant,
    ...entry,
    cause: causeOfRating(type),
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
  const players = [...changed].map(([id, { balances, authSeq, ...player }]) => ({
    id,
    ...player,
    auth_seq: authSeq,
  }));
  const before = [...changed.keys()].flatMap((id) => ratingRows(id, accountOf(read, id)));
  const after = [...changed].flatMap(([id, account]) => ratingRows(id, account));
  const rows = (values: object[]) =>
    sql`json_populate_recordset(NULL::rating.ratings, ${JSON.stringify(values)})`;
  return [
    sql`
      INSERT INTO rating.players AS p (id, version, erased, banned, auth_seq)
      SELECT id, version + 1, erased, banned, auth_seq
      FROM json_populate_recordset(NULL::rating.players, ${JSON.stringify(players)}) ORDER BY id
      ON CONFLICT (id) DO UPDATE SET
        (erased, banned, auth_seq) = (excluded.erased, excluded.banned, excluded.auth_seq),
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
