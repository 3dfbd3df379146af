/** How long a player should wait at most for the computer, while the threads can manage it. */
const PATIENCE_MS = 3_000;
/** What the slowest level takes when it is left alone. */
const FULL_MS = 1_000;
const LEAST_MS = 50;

/** The time for one search when `waiting` games share the threads; undefined if there is no hurry. */
export function movetimeFor(waiting: number, threads: number): number | undefined {
  const shareMs = Math.floor((PATIENCE_MS * threads) / waiting);
  return shareMs >= FULL_MS ? undefined : Math.max(LEAST_MS, shareMs);
}
