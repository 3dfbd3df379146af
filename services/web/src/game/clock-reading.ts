import type { Game } from '@crownhead/contracts';
import type { History } from './history.js';

export type SideClock = NonNullable<Game['clock']>['first'];
type TimeControl = Game['timeControl'];

/** Below this, a clock warns and shows tenths. */
export const LOW_MS = 10_000;
const HOUR_MS = 3_600_000;

const periodOf = (control: TimeControl) => (control.kind === 'byoyomi' ? control.periodMs : 0);

/** A clock between its turns, as a move's event gives it. By default it is a fresh one. */
export function restingClock(
  control: TimeControl,
  left?: Pick<SideClock, 'mainMs' | 'periods'> | null,
): SideClock {
  const { mainMs, periods } = { mainMs: 0, periods: 0, ...control, ...left };
  const phase = control.kind === 'byoyomi' && mainMs === 0 ? 'byoyomi' : 'main';
  return { mainMs, periods, periodMs: periodOf(control), phase };
}

/** A clock that has run on since the server read it. */
export function clockAfter(control: TimeControl, clock: SideClock, elapsedMs: number): SideClock {
  if (control.kind !== 'byoyomi' || elapsedMs < clock.mainMs)
    return { ...clock, mainMs: Math.max(0, clock.mainMs - elapsedMs) };
  const periodsMs = clock.periodMs + (clock.periods - 1) * control.periodMs;
  const leftMs = clock.mainMs + periodsMs - elapsedMs;
  if (leftMs <= 0) return { mainMs: 0, periods: 0, periodMs: 0, phase: 'byoyomi' };
  const periods = Math.ceil(leftMs / control.periodMs);
  const periodMs = leftMs - (periods - 1) * control.periodMs;
  return { mainMs: 0, periods, periodMs, phase: 'byoyomi' };
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Rounded down, so that it never promises time that is not there. */
export function timeText(ms: number, { tenths = false } = {}): string {
  const seconds = Math.floor(ms / 1_000);
  const minutes = Math.floor(seconds / 60);
  const head = ms < HOUR_MS ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

export interface ClockFace {
  readonly text: string;
  readonly isLow: boolean;
}

/** The end of main time is no danger while periods follow it. */
export function faceOf({ phase, mainMs, periods, periodMs }: SideClock): ClockFace {
  const ms = phase === 'main' ? mainMs : periodMs;
  const isLow = (phase === 'main' ? mainMs + periods * periodMs : periodMs) < LOW_MS;
  return { text: timeText(ms, { tenths: isLow }), isLow };
}

/**
 * When the turn's deadline falls, in `performance.now()`'s time. Only a game with a clock tells the
 * server's time. In another, the device's time of day is believed if it lies within the turn.
 */
export function deadlineAt(
  { clock, readAt }: { clock: Game['clock']; readAt: number },
  deadline: History['deadline'],
  deviceOrigin: number,
): number | undefined {
  if (clock?.deadline) return readAt + Date.parse(clock.deadline) - Date.parse(clock.serverTime);
  if (!deadline) return undefined;
  const due = Date.parse(deadline.due);
  const atLatest = deadline.heardAt + due - Date.parse(deadline.setAt);
  const byDevice = due - deviceOrigin;
  return byDevice > deadline.heardAt && byDevice < atLatest ? byDevice : atLatest;
}
