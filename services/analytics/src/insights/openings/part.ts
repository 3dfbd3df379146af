import { type Sql, sql } from '@crownhead/db';
import type { Part } from '../../projections/projection.js';
import { politely } from '../politely.js';
import { type OpeningCount, OpeningTally } from './tally.js';

function addCounts(counts: readonly OpeningCount[]): Sql {
  // Numbers, booleans and codes need none of the escaping that the driver would spend time on.
  const column = (name: keyof OpeningCount) => `{${counts.map((row) => row[name]).join()}}`;
  return sql`
    INSERT INTO analytics.opening_moves AS o
      (position, move, mode, computer, voided, first_wins, draws, second_wins)
    SELECT * FROM unnest(
      ${column('position')}::bigint[], ${counts.map(({ move }) => move)}::text[],
      ${column('mode')}::text[], ${column('computer')}::bool[], ${column('voided')}::bool[],
      ${column('firstWins')}::int[], ${column('draws')}::int[], ${column('secondWins')}::int[])
    ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT (position, move, mode, computer, voided) DO UPDATE SET
      first_wins = o.first_wins + excluded.first_wins,
      draws = o.draws + excluded.draws,
      second_wins = o.second_wins + excluded.second_wins`;
}

/** Sums commute, and every commit takes its rows in the same order, so no two of them deadlock. */
export const openingsPart: Part = {
  tables: ['analytics.opening_moves'],

  async writes(_db, { finished, voided }) {
    const tally = new OpeningTally();
    await politely(finished, (game) => tally.finish(game));
    await politely(voided, (game) => tally.void(game));
    const counts = tally.counts();
    return counts.length > 0 ? [addCounts(counts)] : [];
  },
};
