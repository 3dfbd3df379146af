import type { TimedControl } from './time-control.js';

/** What one side has left when its turn starts. */
export interface SideClock {
  readonly mainMs: number;
  /** Byo-yomi periods not yet lost; 0 on a Fischer clock. */
  readonly periods: number;
}

/** What one side's clock shows during a turn. */
export interface ClockReading extends SideClock {
  readonly phase: 'main' | 'byoyomi';
  /** What is left of the current period, or of the next while main time lasts. */
  readonly periodMs: number;
}

const periodOf = (control: TimedControl) => (control.kind === 'byoyomi' ? control.periodMs : 0);

export const freshClock = (control: TimedControl): SideClock => ({
  mainMs: control.mainMs,
  periods: control.kind === 'byoyomi' ? control.periods : 0,
});

/** The length of a turn at which the flag falls. A move that takes exactly this long is late. */
export const allowanceMs = (control: TimedControl, clock: SideClock): number =>
  clock.mainMs + clock.periods * periodOf(control);

export function readClock(control: TimedControl, clock: SideClock, spentMs: number): ClockReading {
  const { periods } = clock;
  const periodMs = periodOf(control);
  const overtimeMs = spentMs - clock.mainMs;
  if (overtimeMs < 0 || control.kind === 'fischer')
    return { mainMs: Math.max(0, -overtimeMs), periods, phase: 'main', periodMs };
  const periodsLeft = Math.max(0, periods - Math.floor(overtimeMs / periodMs));
  return {
    mainMs: 0,
    periods: periodsLeft,
    phase: 'byoyomi',
    periodMs: periodsLeft === 0 ? 0 : periodMs - (overtimeMs % periodMs),
  };
}

/** The clock after a move that took `spentMs`, which is less than its allowance. */
export function clockAfterMove(
  control: TimedControl,
  clock: SideClock,
  spentMs: number,
): SideClock {
  const { mainMs, periods } = readClock(control, clock, spentMs);
  return { mainMs: control.kind === 'fischer' ? mainMs + control.incrementMs : mainMs, periods };
}
