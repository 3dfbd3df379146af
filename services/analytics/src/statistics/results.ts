import { abortReason, type OutputOf, resultReason } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import type { Side } from '@crownhead/rules';
import { bandsOver, sumOf } from './figures.js';
import type { Reports } from './reports.js';
import { counted, ended, type Scope, VARIANT_IDS } from './scope.js';

interface Group<Key> {
  readonly key: Key;
  readonly winner: Side | null;
  readonly games: number;
}

const gamesIn = (groups: readonly { games: number }[]) => sumOf(groups, ({ games }) => games);

function resultsIn(groups: readonly Group<unknown>[]) {
  const wonBy = (side: Side | null) => gamesIn(groups.filter(({ winner }) => winner === side));
  return {
    games: gamesIn(groups),
    firstWins: wonBy('first'),
    draws: wonBy(null),
    secondWins: wonBy('second'),
  };
}

const having = <Row extends Group<unknown>>(groups: readonly Row[], key: Row['key']) =>
  groups.filter((group) => group.key === key);

export async function results(reports: Reports, scope: Scope): Promise<OutputOf<'getResults'>> {
  const groups = await reports.query<Group<string>>(sql`
    SELECT variant AS key, winner, count(*) AS games
    FROM analytics.games WHERE ${counted(scope)} GROUP BY 1, 2`);
  const asked = scope.variant === undefined ? VARIANT_IDS : [scope.variant];
  return {
    total: resultsIn(groups),
    byVariant: asked.map((variant) => ({ variant, ...resultsIn(having(groups, variant)) })),
  };
}

export async function resultsByRating(
  reports: Reports,
  scope: Scope,
  width: number,
): Promise<OutputOf<'getResultsByRating'>> {
  // `lead` is the sign of the first side's lead in rating. Only ranked games have ratings to join.
  const groups = await reports.query<Group<number> & { lead: number }>(sql`
    SELECT floor((first_before + second_before) / ${2 * width}::float8)::int * ${width} AS key,
      sign((first_before - second_before)::float8) AS lead, winner, count(*) AS games
    FROM analytics.games JOIN analytics.game_ratings ON game_id = id
    WHERE mode = 'ranked' AND ${counted(scope)} GROUP BY 1, 2, 3`);
  const starts = groups.map(({ key }) => key);
  return {
    bands: bandsOver(starts, width).map((band) => {
      const own = having(groups, band.from);
      const wonWith = (sign: number) =>
        gamesIn(
          own.filter(({ winner, lead }) => winner && lead === (winner === 'first' ? sign : -sign)),
        );
      return { ...band, ...resultsIn(own), favouriteWins: wonWith(1), upsets: wonWith(-1) };
    }),
  };
}

export async function endings(reports: Reports, scope: Scope): Promise<OutputOf<'getEndings'>> {
  const groups = await reports.query<Group<string>>(sql`
    SELECT reason AS key, winner, count(*) AS games
    FROM analytics.games WHERE ${ended(scope)} GROUP BY 1, 2`);
  return {
    finished: resultReason.options.map((reason) => ({
      reason,
      ...resultsIn(having(groups, reason)),
    })),
    aborted: abortReason.options.map((reason) => ({
      reason,
      games: gamesIn(having(groups, reason)),
    })),
  };
}
