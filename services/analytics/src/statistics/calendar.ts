import { LRUCache } from 'lru-cache';

export type Period = 'day' | 'week' | 'month';
/** A date, as the days since 1970-01-01. */
export type Day = number;

const DAY_MS = 86_400_000;
/** 1970-01-01 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;
const OFFSET = /GMT(?:([+-])(\d\d):(\d\d)(?::(\d\d))?)?$/;

export const dayOf = (date: string): Day => Date.parse(date) / DAY_MS;
export const dateOf = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The first day of the period that is `ahead` periods after the one which holds `day`. */
export function periodStart(period: Period, day: Day, ahead = 0): Day {
  if (period === 'day') return day + ahead;
  if (period === 'week') return day - ((day + DAYS_SINCE_MONDAY) % 7) + 7 * ahead;
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + ahead) / DAY_MS;
}

/**
 * Zones are Node's and not Postgres's, which reads `UTC+7` as seven hours west, and takes the later
 * of two midnights when clocks go back.
 */
export class Zone {
  private static readonly known = new LRUCache<string, Zone>({ max: 50 });
  private readonly starts = new LRUCache<Day, number>({ max: 2_000 });

  private constructor(private readonly format: Intl.DateTimeFormat) {}

  static named(timeZone: string): Zone | undefined {
    // Newer versions of Node would also take a bare offset.
    if (!/^[a-z]/i.test(timeZone)) return undefined;
    try {
      const zone =
        Zone.known.get(timeZone) ??
        new Zone(new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }));
      Zone.known.set(timeZone, zone);
      return zone;
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  dayAt(epochMs: number): Day {
    return Math.floor((epochMs + this.offsetAt(epochMs)) / DAY_MS);
  }

  /** The day's first moment: the earlier of two midnights, or the jump where there is none. */
  startOf(day: Day): number {
    let start = this.starts.get(day);
    if (start === undefined) {
      const midnight = day * DAY_MS;
      const byOldOffset = midnight - this.offsetAt(midnight - DAY_MS);
      const byNewOffset = midnight - this.offsetAt(byOldOffset);
      const changedBefore = byNewOffset + this.offsetAt(byNewOffset) === midnight;
      this.starts.set(day, (start = changedBefore ? byNewOffset : byOldOffset));
    }
    return start;
  }

  private offsetAt(epochMs: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      OFFSET.exec(this.format.format(epochMs)) ?? [];
    const size = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1_000;
    return sign === '-' ? -size : size;
  }
}
