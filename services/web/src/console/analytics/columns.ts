import type { Spread } from '@crownhead/contracts';
import { type Band, figure, percent, percentOf, sumOf } from './figures.js';
import { type Column, plotOf } from './plot.js';

export interface Results {
  readonly games: number;
  readonly firstWins: number;
  readonly draws: number;
  readonly secondWins: number;
}

export const GAMES: Column<{ games: number }> = { name: 'Games', of: ({ games }) => games };

export const RESULTS: Column<Results>[] = [
  { name: 'First side won', of: ({ firstWins }) => firstWins, colour: 'red' },
  { name: 'Drawn', of: ({ draws }) => draws, colour: 'grey' },
  { name: 'Second side won', of: ({ secondWins }) => secondWins, colour: 'blue' },
];

/** Draws some counts as shares of each row's games. The table has both. */
export const asShares = <Row extends { games: number }>(counts: readonly Column<Row>[]) => ({
  measure: 'Share of games (%)',
  drawn: counts.map((column): Column<Row> => ({
    ...column,
    of: (row) => percentOf(column.of(row) ?? 0, row.games),
    text: (share, row) => `${percent(share)} (${figure(column.of(row))})`,
  })),
  listed: [GAMES],
});

/** The headline of each count: its share of the games of all the rows. */
export function sharesOver<Row extends { games: number }>(
  rows: readonly Row[],
  counts: readonly Column<Row>[],
): Record<string, string> {
  const all = ({ of }: Column<Row>) => sumOf(rows, (row) => of(row) ?? 0);
  return Object.fromEntries(
    counts.map((column) => [column.name, percent(percentOf(all(column), all(GAMES)))]),
  );
}

export const spreadHeadlines = (spread: Spread, text: (value: number | null) => string) => ({
  Median: text(spread.median),
  Mean: text(spread.mean),
  '90th percentile': text(spread.p90),
});

export const histogram = (
  { count, buckets }: Spread,
  axes: { by: string; label: (band: Band) => string; measure: string },
) =>
  plotOf({
    ...axes,
    rows: buckets,
    drawn: [{ name: axes.measure, of: (bucket) => bucket.count }],
    listed: [{ name: 'Share', of: (bucket) => percentOf(bucket.count, count), text: percent }],
  });
