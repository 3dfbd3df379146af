import { formatTable } from '../table.js';
import { type Effort, type MatchResult, scoreOf } from './match.js';
import type { Pairing } from './pairings.js';

export interface Row {
  readonly pairing: Pairing;
  readonly result: MatchResult;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

const nameOf = ({ variant, favourite, underdog }: Pairing) =>
  `${variant}: ${favourite} v ${underdog}`;

export const meetsTarget = ({ pairing, result }: Row): boolean => scoreOf(result) >= pairing.target;

export const summarise = ({ pairing, result }: Row): string =>
  `${nameOf(pairing)}: ${percent(scoreOf(result))}`;

export function formatReport(rows: readonly Row[]): string {
  const table = formatTable([
    ['Match', 'won', 'drawn', 'lost', 'score', 'target', 'ms given', 'ms used', 'depth', 'met'],
    ...rows.map((row) => {
      const { wins, draws, losses, favourite, underdog } = row.result;
      const means = (measure: keyof Effort) =>
        [favourite, underdog].map((side) => (side[measure] / side.moves).toFixed(1)).join(' v ');
      return [
        nameOf(row.pairing),
        ...[wins, draws, losses].map(String),
        percent(scoreOf(row.result)),
        percent(row.pairing.target),
        String(row.pairing.movetimeMs),
        means('ms'),
        means('depth'),
        meetsTarget(row) ? 'yes' : 'NO',
      ];
    }),
  ]);
  return `${table}\n\nTimes and depths are means over the moves that were not forced.`;
}
