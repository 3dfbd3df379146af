import type { Game } from '@crownhead/contracts';
import type { Query } from './address.js';

export type Period = 'day' | 'week' | 'month';

const DAY_MS = 86_400_000;
/** A range with no chosen period gets the shortest one that gives no more bars than this. */
const MOST_BARS = 100;

export const BROWSER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Which kinds of game count. Values are passed on unchecked: the server says what is wrong. */
export const kindsIn = (query: Query) => ({
  mode: (query['mode'] || undefined) as Game['mode'] | undefined,
  includeComputer: query['includeComputer'] === 'true',
  includeVoided: query['includeVoided'] === 'true',
});

export const filtersIn = (query: Query) => ({
  from: query['from'] || undefined,
  to: query['to'] || undefined,
  timeZone: query['timeZone'] || BROWSER_ZONE,
  variant: query['variant'] || undefined,
  ...kindsIn(query),
});
export type Filters = ReturnType<typeof filtersIn>;

function dateIn(timeZone: string, now: number): string {
  try {
    // Swedish dates are written as ISO's.
    return new Date(now).toLocaleDateString('sv', { timeZone });
  } catch {
    return dateIn('UTC', now);
  }
}

/** The start of the 30 days, 26 weeks or 12 months that end with the period of `last`. */
function usualStart(period: Period, last: string): string | undefined {
  const date = new Date(last);
  if (period === 'month') date.setUTCMonth(date.getUTCMonth() - 11, 1);
  else if (period === 'day') date.setUTCDate(date.getUTCDate() - 29);
  else date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7) - 25 * 7);
  return (date.toJSON() as string | null)?.slice(0, 10);
}

function periodToSuit(from: string, to: string): Period {
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS;
  if (days < MOST_BARS) return 'day';
  return days < MOST_BARS * 7 ? 'week' : 'month';
}

/**
 * The filters with both dates filled in. Left to the server, a series would be of the last days and
 * every other statistic of all time, and one page's figures would disagree.
 */
export function seriesIn(query: Query, now = Date.now()): { filters: Filters; period: Period } {
  const filters = filtersIn(query);
  const { from, to = dateIn(filters.timeZone, now) } = filters;
  const period = (query['period'] || (from ? periodToSuit(from, to) : 'day')) as Period;
  return { filters: { ...filters, from: from ?? usualStart(period, to), to }, period };
}
