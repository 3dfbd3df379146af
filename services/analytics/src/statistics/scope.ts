import { accept, type Answer, type GameFilters, MOST_PERIODS, refuse } from '@crownhead/contracts';
import { join, raw, type Sql, sql } from '@crownhead/db';
import { variants } from '@crownhead/rules';
import { dateOf, type Day, dayOf, type Period, periodStart, Zone } from './calendar.js';

export interface Filters extends Partial<GameFilters> {
  readonly includeComputer?: boolean;
  readonly includeVoided?: boolean;
}

/** Filters that have been checked. */
export interface Scope extends Omit<Filters, 'from' | 'to' | 'timeZone'> {
  readonly zone: Zone;
  readonly from?: Day;
  readonly to?: Day;
}

/** A range of dates, cut into periods. */
export interface Series extends Scope {
  readonly periods: readonly { from: string; to: string }[];
  /** The number of a game's period, from 1; 0 before the range. */
  readonly periodOfGame: Sql;
}

/** How many periods a series has, where it is not told where to begin. */
const USUAL_PERIODS: Record<Period, number> = { day: 30, week: 26, month: 12 };

export const VARIANT_IDS = variants.map(({ id }) => id);

const backwards = (to: Day) =>
  refuse('invalid_request', `from: it is after the last date, ${dateOf(to)}`);

export function scopeOf({ from, to, timeZone = 'UTC', ...filters }: Filters): Answer<Scope> {
  if (filters.variant !== undefined && !VARIANT_IDS.includes(filters.variant))
    return refuse('unknown_variant', `The variants are ${VARIANT_IDS.join(', ')}.`);
  const zone = Zone.named(timeZone);
  if (!zone)
    return refuse('invalid_request', 'timeZone: it must be an IANA name, such as Asia/Ho_Chi_Minh');
  if (from && to && from > to) return backwards(dayOf(to));
  const dayIfAny = (date?: string) => (date === undefined ? undefined : dayOf(date));
  return accept({ ...filters, zone, from: dayIfAny(from), to: dayIfAny(to) });
}

export function seriesOf(filters: Filters & { period: Period }, now = Date.now()): Answer<Series> {
  const scope = scopeOf(filters);
  if (!scope.ok) return scope;
  const { period } = filters;
  const { zone, to = zone.dayAt(now) } = scope.value;
  const { from = Math.max(0, periodStart(period, to, 1 - USUAL_PERIODS[period])) } = scope.value;
  if (from > to) return backwards(to);
  if (periodStart(period, from, MOST_PERIODS) <= to) {
    const limit = `${MOST_PERIODS.toLocaleString('en')} ${period}s`;
    return refuse('invalid_request', `from: a range may span at most ${limit}`);
  }

  const periods = [];
  const starts = [];
  for (let day = from; day <= to; day = periodStart(period, day, 1)) {
    periods.push({ from: dateOf(day), to: dateOf(Math.min(to, periodStart(period, day, 1) - 1)) });
    starts.push(zone.startOf(day) / 1_000);
  }
  const periodOfGame = sql`width_bucket(date_part('epoch', started_at), ${starts}::float8[])`;
  return accept({ ...scope.value, from, to, periods, periodOfGame });
}

const startOf = (zone: Zone, day: Day) => new Date(zone.startOf(day)).toISOString();

export const allOf = (conditions: readonly (Sql | false | undefined)[]): Sql =>
  join([sql`true`, ...conditions.filter((each): each is Sql => Boolean(each))], ' AND ');

/** The dates, variant and mode, for a table that is dated by the column `time`. */
export const within = ({ zone, from, to, variant, mode }: Scope, time = 'started_at'): Sql =>
  allOf([
    from !== undefined && sql`${raw(time)} >= ${startOf(zone, from)}`,
    to !== undefined && sql`${raw(time)} < ${startOf(zone, to + 1)}`,
    variant !== undefined && sql`variant = ${variant}`,
    mode !== undefined && sql`mode = ${mode}`,
  ]);

const countsComputers = ({ includeComputer, mode }: Scope): boolean =>
  includeComputer === true || mode === 'computer';

/** The games of the scope that have ended, the aborted ones too. */
export const ended = (scope: Scope): Sql =>
  allOf([
    !countsComputers(scope) && sql`NOT computer`,
    within(scope),
    // Said by what is left out: a planner with no statistics yet takes `status =` to match few rows.
    sql`status <> 'playing'`,
    !scope.includeVoided && sql`status <> 'voided'`,
  ]);

/** The games that a statistic counts: those of the scope that have a result. */
export const counted = (scope: Scope): Sql => sql`${ended(scope)} AND status <> 'aborted'`;
