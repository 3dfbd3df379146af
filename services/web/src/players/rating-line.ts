import type { RatingChange } from '@crownhead/contracts';

/** From a history, the newest first: the rating before its oldest change, and after each. */
export function ratingLine(history: readonly Pick<RatingChange, 'before' | 'after'>[]) {
  const changes = history.toReversed();
  const points = [
    ...changes.slice(0, 1).map(({ before }) => before),
    ...changes.map(({ after }) => after),
  ];
  return {
    points,
    first: points[0]!,
    last: points.at(-1)!,
    highest: Math.max(...points),
    lowest: Math.min(...points),
  };
}
