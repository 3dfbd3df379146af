import type { Topic } from '@crownhead/contracts';
import type { Bounds, Log } from '@crownhead/log';
import { glanceAt } from './scope.js';

/** Times in ms, or offsets. */
export type Interval = readonly [from: number, to: number];

export interface Place {
  readonly topic: Topic;
  readonly partition: number;
  readonly bounds: Bounds;
}

/** Reading this many records costs about as much as halving them again. */
const CLOSE_ENOUGH = 500;
/** A repeat stands after records that are newer than itself, by the time that a retry takes. */
const MARGIN_MS = 10_000;

export function merged(intervals: readonly Interval[]): Interval[] {
  const result: [number, number][] = [];
  for (const [from, to] of intervals.toSorted((one, other) => one[0] - other[0])) {
    const last = result.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else if (from < to) result.push([from, to]);
  }
  return result;
}

/**
 * Narrows down where `isPast` first holds. It goes by the records' own times, which never fall in a
 * partition, since the log's times are of publishing, and an outage or a restore moves those.
 */
async function bisect(
  log: Pick<Log, 'scan'>,
  { topic, partition, bounds }: Place,
  isPast: (at: number) => boolean,
): Promise<Bounds> {
  let { low, high } = bounds;
  while (high - low > CLOSE_ENOUGH) {
    const middle = Math.floor((low + high) / 2);
    let at = NaN;
    for await (const { records } of log.scan(topic, partition, middle, middle + 1))
      at = glanceAt(records[0]?.value ?? '').at;
    if (isPast(at)) high = middle;
    else low = middle;
  }
  return { low, high };
}

/** The offsets that hold the records of these periods. An unreadable record only widens them. */
export async function* spansOf(
  log: Pick<Log, 'scan'>,
  place: Place,
  periods: readonly Interval[],
): AsyncIterable<Interval> {
  let { low } = place.bounds;
  const { high } = place.bounds;
  const rest = () => ({ ...place, bounds: { low, high } });
  for (const [from, to] of merged(
    periods.map(([from, to]) => [from - MARGIN_MS, to + MARGIN_MS]),
  )) {
    if (from > -Infinity) ({ low } = await bisect(log, rest(), (at) => !(at < from)));
    const end = to < Infinity ? (await bisect(log, rest(), (at) => at > to)).high : high;
    if (low < end) yield [low, end];
    low = end;
  }
}
