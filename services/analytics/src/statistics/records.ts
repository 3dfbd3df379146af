import type { OutputOf, Player, Tally } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';
import type { Reports } from './reports.js';
import { allOf, counted, type Scope, VARIANT_IDS } from './scope.js';

const OPPONENTS_SHOWN = 10;

/** The games on one side, in one variant, against one opponent, or all of them. */
interface Group extends Tally {
  readonly side: string | null;
  readonly variant: string | null;
  readonly opponent: string | null;
  readonly own_level: string | null;
  readonly opponent_level: string | null;
}

/** The gateway fills in a person's nickname. */
export const playerOf = (id: string, level?: string | null): Player => ({
  id,
  nickname: level ? `Computer (${level})` : null,
});

export const playedBy = (playerId: string, opponentId?: string): Sql =>
  allOf([
    sql`(first_id = ${playerId} OR second_id = ${playerId})`,
    opponentId !== undefined &&
      sql`CASE first_id WHEN ${playerId} THEN second_id ELSE first_id END = ${opponentId}`,
  ]);

export const sideOf = (playerId: string): Sql =>
  sql`CASE first_id WHEN ${playerId} THEN 'first' ELSE 'second' END`;

function tallyOf(group: Tally | undefined): Tally {
  const { games = 0, wins = 0, draws = 0, losses = 0 } = group ?? {};
  return { games, wins, draws, losses };
}

export async function playerRecord(
  reports: Reports,
  scope: Scope,
  playerId: string,
  opponentId?: string,
): Promise<OutputOf<'getPlayerRecord'>> {
  const groups = await reports.query<Group>(sql`
    SELECT side, variant, opponent, count(*) AS games,
      count(*) FILTER (WHERE winner = side) AS wins,
      count(*) FILTER (WHERE winner IS NULL) AS draws,
      count(*) FILTER (WHERE winner <> side) AS losses,
      min(own_level) AS own_level, min(opponent_level) AS opponent_level
    FROM (
      SELECT variant, winner, ${sideOf(playerId)} AS side,
        CASE first_id WHEN ${playerId} THEN second_id ELSE first_id END AS opponent,
        CASE first_id WHEN ${playerId} THEN first_computer ELSE second_computer END AS own_level,
        CASE first_id WHEN ${playerId} THEN second_computer ELSE first_computer END AS opponent_level
      FROM analytics.games WHERE ${playedBy(playerId, opponentId)} AND ${counted(scope)}) games
    GROUP BY GROUPING SETS ((), side, variant, opponent)
    ORDER BY GROUPING(opponent) DESC, games DESC, opponent COLLATE "C"
    LIMIT ${1 + 2 + VARIANT_IDS.length + OPPONENTS_SHOWN}`);
  const total = groups.find(({ side, variant, opponent }) => !side && !variant && !opponent);
  const where = (column: 'side' | 'variant', value: string) =>
    tallyOf(groups.find((group) => group[column] === value));
  return {
    player: playerOf(playerId, total?.own_level),
    total: tallyOf(total),
    bySide: { first: where('side', 'first'), second: where('side', 'second') },
    byVariant: VARIANT_IDS.map((variant) => ({ variant, ...where('variant', variant) })).filter(
      ({ games }) => games > 0,
    ),
    opponents: groups
      .flatMap(({ opponent, opponent_level: level, ...group }) =>
        opponent === null ? [] : [{ opponent: playerOf(opponent, level), ...tallyOf(group) }],
      )
      .slice(0, OPPONENTS_SHOWN),
  };
}

/** To name a computer as one of the two is to ask for its games. */
export async function headToHead(
  reports: Reports,
  scope: Scope,
  playerId: string,
  opponentId: string,
): Promise<OutputOf<'getHeadToHead'>> {
  const either = { ...scope, includeComputer: true };
  const { opponents, ...record } = await playerRecord(reports, either, playerId, opponentId);
  return { ...record, opponent: opponents[0]?.opponent ?? playerOf(opponentId) };
}
