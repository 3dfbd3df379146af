import type { Spread } from '@crownhead/contracts';

export const sumOf = <Row>(rows: readonly Row[], valueOf: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + valueOf(row), 0);

export const ratio = (part: number, whole: number): number | null =>
  whole === 0 ? null : part / whole;

/** Values that were all rounded down to `value`, and their sum before that. */
export interface Heap {
  readonly value: number;
  readonly count: number;
  readonly sum: number;
}

interface Band {
  readonly from: number;
  readonly below: number | null;
}

/** Bands that begin at these values. The last has no end. */
export const bandsFrom = (starts: readonly number[]): Band[] =>
  starts.map((from, index) => ({ from, below: starts[index + 1] ?? null }));

/** Every band of one width, from that of the least value to that of the greatest. */
export function bandsOver(values: readonly number[], width: number) {
  if (values.length === 0) return [];
  const first = Math.floor(values.reduce((a, b) => Math.min(a, b)) / width);
  const last = Math.floor(values.reduce((a, b) => Math.max(a, b)) / width);
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    from: (first + index) * width,
    below: (first + index + 1) * width,
  }));
}

export function spreadOf(heaps: readonly Heap[], bands: readonly Band[]): Spread {
  const rising = heaps.toSorted((one, other) => one.value - other.value);
  const count = sumOf(heaps, (heap) => heap.count);
  function percentile(percent: number): number | null {
    let passed = 0;
    return rising.find((heap) => (passed += heap.count) * 100 >= count * percent)?.value ?? null;
  }
  const countIn = ({ from, below }: Band) =>
    sumOf(heaps, (heap) =>
      heap.value >= from && heap.value < (below ?? Infinity) ? heap.count : 0,
    );
  return {
    count,
    mean: ratio(
      sumOf(heaps, ({ sum }) => sum),
      count,
    ),
    median: percentile(50),
    p90: percentile(90),
    buckets: bands.map((band) => ({ ...band, count: countIn(band) })),
  };
}
