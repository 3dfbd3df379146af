import { median, sum } from '../statistics.js';
import { formatTable } from '../table.js';

/** A row for each measure, with its figure in every run and their median. */
export function runsTable(rows: Record<string, readonly number[]>, digits = 1): string {
  const [first = []] = Object.values(rows);
  return formatTable([
    ['', ...first.map((_, index) => `run ${index + 1}`), 'median'],
    ...Object.entries(rows).map(([name, runs]) => [
      name,
      ...[...runs, median(runs)].map((figure) => figure.toFixed(digits)),
    ]),
  ]);
}

export const ratioLine = (title: string, runs: readonly number[], base: readonly number[]) =>
  `${title}: ${(median(runs) / median(base)).toFixed(2)}×`;

/** Microseconds of CPU for one move or pairing, by process. */
export type Cost = ReadonlyMap<string, number>;

export const costOfOne = (used: Cost, count: number): Cost =>
  new Map([...used].map(([name, microseconds]) => [name, microseconds / count]));

export const totalsOf = (runs: readonly Cost[]): number[] =>
  runs.map((cost) => sum([...cost.values()]));

/** A column for each case, with the medians of its runs. */
export function costTable(title: string, cases: Record<string, readonly Cost[]>): string {
  const columns = Object.values(cases);
  const medianOf = (name: string, runs: readonly Cost[]) =>
    median(runs.map((cost) => cost.get(name) ?? NaN)).toFixed(0);
  const names = [...(columns[0]?.[0]?.keys() ?? [])];
  return formatTable([
    [title, ...Object.keys(cases)],
    ...names.map((name) => [name, ...columns.map((runs) => medianOf(name, runs))]),
  ]);
}
