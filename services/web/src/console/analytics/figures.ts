import type { Period } from './filters.js';

const NOTHING = '–';

export const figure = (value: number | null): string =>
  value?.toLocaleString('en', { maximumFractionDigits: 1 }) ?? NOTHING;

export const sumOf = <Row>(rows: readonly Row[], valueOf: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + valueOf(row), 0);

/** From 0 to 100, and null of nothing. */
export const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : (100 * part) / whole;

export const percent = (value: number | null): string =>
  value === null ? NOTHING : `${figure(value)}%`;

export function duration(ms: number | null): string {
  if (ms === null) return NOTHING;
  if (ms < 59_950) return `${figure(ms / 1_000)} s`;
  const seconds = Math.round(ms / 1_000);
  if (seconds < 3_600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const minutes = Math.round(seconds / 60);
  return `${figure(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

export function size(bytes: number): string {
  if (bytes >= 1e9) return `${figure(bytes / 1e9)} GB`;
  return bytes >= 1e6 ? `${figure(bytes / 1e6)} MB` : `${figure(Math.ceil(bytes / 1e3))} kB`;
}

export interface Band {
  readonly from: number;
  readonly below: number | null;
}

/** A band of whole numbers, by its first and its last. */
export const wholeBand = ({ from, below }: Band): string =>
  below === null ? `${from}+` : `${from}–${below - 1}`;

export const timeBand = ({ from, below }: Band, unitMs: number): string =>
  below === null ? `${from / unitMs}+` : `${from / unitMs}–${below / unitMs}`;

const dates = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', month: 'short', ...options });
const DAYS = dates({ day: 'numeric', year: 'numeric' });
const MONTHS = dates({ year: 'numeric' });

export const periodName = (period: Period, firstDate: string): string =>
  (period === 'month' ? MONTHS : DAYS).format(new Date(firstDate));
