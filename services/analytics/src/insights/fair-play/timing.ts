import { clockAfterMove, freshClock, type TimeControl } from '@crownhead/clocks';
import type { MoveTiming } from '@crownhead/contracts';
import {
  EVEN_BAND,
  EVEN_SHARE,
  FEWEST_TIMED_MOVES,
  INSTANT_MS,
  SHORT_OF_TIME_MS,
  SLOWEST_REFLEX_MS,
} from './thresholds.js';

function withTimeInHand(control: TimeControl, times: readonly number[]): readonly number[] {
  if (control.kind === 'none') return times;
  let clock = freshClock(control);
  return times.filter((spentMs) => {
    const inHand = clock.mainMs >= SHORT_OF_TIME_MS;
    clock = clockAfterMove(control, clock, spentMs);
    return inHand;
  });
}

/** From the times of all of one side's moves. Null if too few of them show any thinking. */
export function timingOf(control: TimeControl, times: readonly number[]): MoveTiming | null {
  // The first move is on no clock, and includes the player's arrival.
  const timed = withTimeInHand(control, times.slice(1))
    .filter((spentMs) => spentMs >= INSTANT_MS)
    .sort((one, other) => one - other);
  const medianMs = timed[timed.length >> 1];
  if (medianMs === undefined || timed.length < FEWEST_TIMED_MOVES) return null;
  const even = timed.filter((spentMs) => Math.abs(spentMs - medianMs) <= medianMs * EVEN_BAND);
  return { timedMoves: timed.length, medianMs, evenMoves: even.length };
}

export const isEven = (timing: MoveTiming | null): boolean =>
  timing !== null &&
  timing.medianMs >= SLOWEST_REFLEX_MS &&
  timing.evenMoves / timing.timedMoves >= EVEN_SHARE;
