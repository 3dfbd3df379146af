export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Interpolates between the two nearest values; `share` is from 0 to 1. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const rank = share * (sorted.length - 1);
  const below = sorted[Math.floor(rank)];
  const above = sorted[Math.ceil(rank)];
  if (below === undefined || above === undefined) throw new Error('Nothing was measured.');
  return below + (above - below) * (rank % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
