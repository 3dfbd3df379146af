import type { Game, Incident, TimelineEntry } from '@crownhead/contracts';
import { printable } from '../operator.js';

type SideClock = NonNullable<Game['clock']>['first'];

const SIDES = ['first', 'second'] as const;

const seconds = (ms: number | null) => (ms === null ? '' : (ms / 1_000).toFixed(3));

/** Main time, and then the periods with what is left of the current one. */
function clockText(clock: SideClock | undefined): string {
  if (!clock) return '';
  const { mainMs, periods, periodMs } = clock;
  return seconds(mainMs) + (periods > 0 ? ` +${periods}p ${seconds(periodMs)}` : '');
}

function columns(rows: readonly string[][]): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return rows.map((row) => line(row).join('  ').trimEnd()).join('\n');
}

export function standingText({ id, status, result, abortReason }: Game): string {
  const outcome =
    result && `${result.winner ? `${result.winner} won` : 'a draw'}, ${result.reason}`;
  const detail = outcome ?? abortReason;
  return `${id} is ${status}${detail ? ` (${detail})` : ''}`;
}

export function seatsText({ players, clock }: Game): string {
  return columns(
    SIDES.map((side) => {
      const { id, nickname, colour } = players[side];
      return [side, colour, id, clockText(clock?.[side]), printable(nickname ?? '')];
    }),
  );
}

export const timelineText = (entries: readonly TimelineEntry[]): string =>
  columns([
    ['seq', 'received', 'by', 'spent', 'lag', 'outage', ...SIDES, 'event'],
    ...entries.map(({ seq, at, by, actor, spentMs, lagMs, outageMs, clocks, description }) => [
      String(seq),
      at,
      by === 'admin' ? actor : by,
      ...[spentMs, lagMs, outageMs].map(seconds),
      ...SIDES.map((side) => clockText(clocks?.[side])),
      description,
    ]),
  ]);

export const incidentsText = (incidents: readonly Incident[]): string =>
  incidents.length === 0
    ? 'No incident is recorded.'
    : columns([
        ['received', 'side', 'kind', 'code', 'ply', 'repeats'],
        ...incidents.map(({ at, side, kind, code, ply, count, lastAt }) => [
          ...[at, side, kind, code ?? '', String(ply ?? '')],
          count > 1 ? `${count} times, until ${lastAt}` : '',
        ]),
      ]);
