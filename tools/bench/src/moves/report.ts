import { median, sum } from '../statistics.js';
import { formatTable } from '../table.js';
import { ROUND_LIMITS, type Run } from './measure.js';

/** Each server's runs, by its name. */
export type Results = ReadonlyMap<string, readonly Run[]>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

const medianRate = (runs: readonly Run[]) => median(runs.map((run) => run.movesPerSecond));

function formatRates(results: Results, baseline: string): string {
  const baselineRuns = results.get(baseline);
  const [firstRuns = []] = results.values();
  const runTitles = firstRuns.map((_, index) => `run ${index + 1}`);
  return formatTable([
    ['Moves a second', ...runTitles, 'median', 'ratio', 'p50 ms', 'p99 ms', 'drain ms'],
    ...[...results].map(([name, runs]) => [
      name,
      ...runs.map((run) => whole(run.movesPerSecond)),
      whole(medianRate(runs)),
      baselineRuns ? (medianRate(runs) / medianRate(baselineRuns)).toFixed(2) : '-',
      median(runs.map((run) => run.p50Ms)).toFixed(1),
      median(runs.map((run) => run.p99Ms)).toFixed(1),
      whole(median(runs.map((run) => run.drainMs))),
    ]),
  ]);
}

function formatCpu(name: string, runs: readonly Run[]): string {
  const costs = [...(runs[0]?.cpuPerMove.keys() ?? [])].map((process) => ({
    process,
    cost: median(runs.map((run) => run.cpuPerMove.get(process) ?? 0)),
  }));
  const parts = costs.map(({ process, cost }) => `${process} ${cost.toFixed(1)}`);
  const total = sum(costs.map(({ cost }) => cost));
  const cores = (total * medianRate(runs)) / 1e6;
  return `  ${name}: ${parts.join(', ')}; in all ${whole(total)}, or ${cores.toFixed(1)} cores`;
}

export function formatReport(results: Results, baseline: string): string {
  const cutShort = [...results].filter(([, runs]) => runs.some((run) => run.wasCutShort));
  const limit = `${ROUND_LIMITS.playMs / 1000} s`;
  return [
    formatRates(results, baseline),
    '',
    `Ratios are to ${baseline}. p50 and p99 are from a move's sending until the opponent has it.`,
    "Drain is the wait for consumers after a round's last move, and is part of the measured time.",
    ...cutShort.map(([name]) => `${name} did not finish a round in ${limit}: its games were cut.`),
    '',
    'CPU µs a move',
    ...[...results].map(([name, runs]) => formatCpu(name, runs)),
  ].join('\n');
}
