import type { InputOf, OutputOf, Spread } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { bandsFrom, bandsOver, type Heap, spreadOf } from './figures.js';
import type { Reports } from './reports.js';
import { counted, type Scope, within } from './scope.js';

const PLIES = bandsFrom(Array.from({ length: 21 }, (_, index) => index * 10));
const DURATIONS = bandsFrom(
  [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120].map((min) => min * 60_000),
);
const WAITS = bandsFrom([0, 1, 2, 5, 10, 15, 20, 30, 60, 120, 300].map((s) => s * 1_000));

// Values are counted in heaps, which needs no sort. That is why percentiles are rounded.

export async function lengths(reports: Reports, scope: Scope): Promise<OutputOf<'getLengths'>> {
  const heaps = await reports.query<Heap & { of_plies: boolean }>(sql`
    SELECT plies IS NOT NULL AS of_plies, coalesce(plies, seconds * 1000) AS value, count(*),
      coalesce(plies * count(*), sum(duration_ms)) AS sum
    FROM (
      SELECT plies, duration_ms, duration_ms / 1000 AS seconds
      FROM analytics.games WHERE ${counted(scope)}) games
    GROUP BY GROUPING SETS (plies, seconds)`);
  const those = (ofPlies: boolean) => heaps.filter((heap) => heap.of_plies === ofPlies);
  return { plies: spreadOf(those(true), PLIES), durationMs: spreadOf(those(false), DURATIONS) };
}

export async function waits(reports: Reports, scope: Scope): Promise<OutputOf<'getWaits'>> {
  const heaps = await reports.query<Heap & { outcome: string }>(sql`
    SELECT outcome, waited_ms / 100 * 100 AS value, count(*), sum(waited_ms)
    FROM analytics.waits WHERE ${within(scope, 'ended_at')} GROUP BY 1, 2`);
  function endedBy(outcome: string): Spread {
    const own = heaps.filter((heap) => heap.outcome === outcome);
    return spreadOf(own, WAITS);
  }
  return {
    paired: endedBy('paired'),
    standIn: endedBy('stand_in'),
    cancelled: endedBy('cancelled'),
    expired: endedBy('expired'),
  };
}

export async function ratingDistribution(
  reports: Reports,
  scope: Scope,
  { minGames, bandWidth }: InputOf<'getRatingDistribution'>,
): Promise<Spread> {
  const heaps = await reports.query<Heap>(sql`
    SELECT rating AS value, count(*), sum(rating)
    FROM analytics.ratings WHERE games >= ${minGames} AND ${within(scope)} GROUP BY 1`);
  const ratings = heaps.map(({ value }) => value);
  return spreadOf(heaps, bandsOver(ratings, bandWidth));
}
