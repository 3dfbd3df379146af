import { allowanceMs, clockAfterMove, freshClock, type SideClock } from '@crownhead/clocks';
import type { GameSetup } from '@crownhead/contracts';
import type { Side } from '@crownhead/rules';

/** A point in partition time. */
export interface Moment {
  readonly now: number;
  /** The partition's total downtime so far. */
  readonly downtimeMs: number;
}

/** The timing of the turn in progress. It is plain data, so a snapshot can hold it. */
export interface Turn {
  /** Moved forward by each outage credit. */
  readonly startedAt: number;
  /** The partition's total downtime at the start of the turn, or at its last credit. */
  readonly downtimeMs: number;
  readonly allowanceMs: number;
  /** Null without a clock, until both sides have moved, and while a computer thinks. */
  readonly running: Side | null;
  /** As they stood at the start of the turn. */
  readonly clocks: Readonly<Record<Side, SideClock>> | null;
}

const DAY_MS = 86_400_000;
const FIRST_MOVE_MS = 30_000;
const FRIENDS_FIRST_MOVE_MS = DAY_MS;
const IDLE_UNTIMED_MS = 7 * DAY_MS;

export const bothHaveMoved = (ply: number): boolean => ply >= 2;

const turnOf = (
  allowanceMs: number,
  running: Side | null,
  clocks: Turn['clocks'],
  { now, downtimeMs }: Moment,
): Turn => ({ startedAt: now, downtimeMs, allowanceMs, running, clocks });

/** A turn on no clock, which only a long idleness ends. */
export const untimedTurn = (clocks: Turn['clocks'], moment: Moment): Turn =>
  turnOf(IDLE_UNTIMED_MS, null, clocks, moment);

export function startTurn(
  { timeControl, mode, players }: GameSetup,
  { ply, turn }: { readonly ply: number; readonly turn: Side },
  clocks: Turn['clocks'],
  moment: Moment,
): Turn {
  if (players[turn].computer) return untimedTurn(clocks, moment);
  if (!bothHaveMoved(ply))
    return turnOf(mode === 'friend' ? FRIENDS_FIRST_MOVE_MS : FIRST_MOVE_MS, null, clocks, moment);
  if (!clocks || timeControl.kind === 'none') return untimedTurn(clocks, moment);
  return turnOf(allowanceMs(timeControl, clocks[turn]), turn, clocks, moment);
}

export const freshClocks = ({ timeControl }: GameSetup): Turn['clocks'] =>
  timeControl.kind === 'none'
    ? null
    : { first: freshClock(timeControl), second: freshClock(timeControl) };

export function clocksAfterMove(
  { timeControl }: GameSetup,
  { clocks, running }: Turn,
  spentMs: number,
): Turn['clocks'] {
  if (!clocks || !running || timeControl.kind === 'none') return clocks;
  const clock = clockAfterMove(timeControl, clocks[running], spentMs);
  return running === 'first'
    ? { first: clock, second: clocks.second }
    : { first: clocks.first, second: clock };
}

export const deadlineOf = (turn: Turn): number => turn.startedAt + turn.allowanceMs;

/** Downtime is dated back to the last good heartbeat, which may be older than the turn. */
export const creditDueMs = (turn: Turn, { now, downtimeMs }: Moment): number =>
  Math.max(0, Math.min(downtimeMs - turn.downtimeMs, now - turn.startedAt));

export const creditTurn = (turn: Turn, creditMs: number, downtimeMs: number): Turn => ({
  ...turn,
  startedAt: turn.startedAt + creditMs,
  downtimeMs,
});
