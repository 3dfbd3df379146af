import type { ExportFormat } from '@crownhead/contracts';
import type { Query } from './address.js';
import { filtersIn } from './filters.js';

export type Rows = 'games' | 'moves';

/** The formats of each export, and about how many bytes a row takes in them. */
export const ROW_BYTES: Record<Rows, Partial<Record<ExportFormat, number>>> = {
  games: { csv: 230, parquet: 50, ndjson: 630, pdn: 550 },
  moves: { csv: 80, parquet: 8, ndjson: 175 },
};

export function exportIn(query: Query) {
  const rows: Rows = query['rows'] === 'moves' ? 'moves' : 'games';
  const { format = '' } = query;
  return {
    rows,
    format: (Object.hasOwn(ROW_BYTES[rows], format) ? format : 'csv') as ExportFormat,
    ...filtersIn(query),
    playerId: query['playerId'] || undefined,
    changedSince: query['changedSince'] || undefined,
  };
}
export type ExportRequest = ReturnType<typeof exportIn>;

export function fileNameOf({ rows, variant, from, to, changedSince, format }: ExportRequest) {
  const parts = [
    rows,
    variant,
    from && `from-${from}`,
    to && `to-${to}`,
    changedSince && 'changes',
  ];
  return `${parts
    .filter(Boolean)
    .join('-')
    .replace(/[^\w-]/g, '_')}.${format}`;
}

/** Values come from the address, which anybody may have written, and go to a shell. */
const quoted = (word: string) =>
  /^[\w./:+-]+$/.test(word)
    ? word
    : `'${word.replace(/\p{Cc}/gu, '').replaceAll("'", String.raw`'\''`)}'`;

/** The command that gives the same file. */
export function commandOf(request: ExportRequest, url: string): string {
  const options = {
    output: fileNameOf(request),
    from: request.from,
    to: request.to,
    'time-zone': (request.from ?? request.to) && request.timeZone,
    variant: request.variant,
    mode: request.mode,
    player: request.playerId,
    'include-computer': request.includeComputer,
    'include-voided': request.includeVoided,
    'changed-since': request.changedSince,
    url,
  };
  const words = Object.entries(options).flatMap(([name, value]) => {
    if (!value) return [];
    return value === true ? `--${name}` : `--${name} ${quoted(value)}`;
  });
  return ['crownhead export', request.rows, ...words].join(' ');
}
