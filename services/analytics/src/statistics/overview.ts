import { gameMode, type OutputOf } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { sumOf } from './figures.js';
import type { Reports } from './reports.js';
import { VARIANT_IDS } from './scope.js';

interface Group {
  readonly mode: string;
  readonly variant: string;
  readonly computer: boolean;
  readonly games: number;
  /** In all the groups. */
  readonly players: number;
}

export async function overview(reports: Reports): Promise<OutputOf<'getOverview'>> {
  const groups = await reports.query<Group>(sql`
    WITH playing AS (
      SELECT mode, variant, computer, first_id, first_computer, second_id, second_computer
      FROM analytics.games WHERE status = 'playing'),
    people AS (
      SELECT first_id FROM playing WHERE first_computer IS NULL
      UNION SELECT second_id FROM playing WHERE second_computer IS NULL)
    SELECT mode, variant, computer, count(*) AS games, (SELECT count(*) FROM people) AS players
    FROM playing GROUP BY 1, 2, 3`);
  const gamesWhere = (holds: (group: Group) => boolean) =>
    sumOf(groups.filter(holds), ({ games }) => games);
  return {
    games: gamesWhere(() => true),
    withComputer: gamesWhere(({ computer }) => computer),
    players: groups[0]?.players ?? 0,
    byMode: gameMode.options.map((mode) => ({
      mode,
      games: gamesWhere((group) => group.mode === mode),
    })),
    byVariant: VARIANT_IDS.map((variant) => ({
      variant,
      games: gamesWhere((group) => group.variant === variant),
    })),
  };
}
