import type { Side } from '@crownhead/rules';

/** One side's credit for network lag. */
interface SideLag {
  /** What the side's next move can draw on. */
  readonly budgetMs: number;
  /** What its last move was credited. */
  readonly lastMs: number;
}

export type Lag = Readonly<Record<Side, SideLag>>;

const MOST_PER_MOVE_MS = 1_000;
/** It bounds what a client gains by answering pings late. */
const FULL_BUDGET_MS = 5_000;
const REFILL_PER_MOVE_MS = 200;

const UNUSED: SideLag = { budgetMs: FULL_BUDGET_MS, lastMs: 0 };
export const NO_LAG: Lag = { first: UNUSED, second: UNUSED };

/** How long past its deadline a side's flag waits, for a move that may be on its way. */
export const graceMs = ({ budgetMs, lastMs }: SideLag): number => Math.min(budgetMs, lastMs);

/** The credit for a move that took `turnMs`. One that came within its grace gets at least that. */
export function lagCreditMs(
  lag: SideLag,
  roundTripMs: number,
  turnMs: number,
  allowanceMs: number,
): number {
  const wantedMs = turnMs < allowanceMs ? roundTripMs : Math.max(roundTripMs, graceMs(lag));
  return Math.max(0, Math.min(wantedMs, turnMs, lag.budgetMs, MOST_PER_MOVE_MS));
}

export function lagAfterMove(lag: Lag, side: Side, lastMs: number): Lag {
  const before = lag[side];
  const budgetMs = Math.min(FULL_BUDGET_MS, before.budgetMs - lastMs + REFILL_PER_MOVE_MS);
  if (budgetMs === before.budgetMs && lastMs === before.lastMs) return lag;
  return side === 'first'
    ? { first: { budgetMs, lastMs }, second: lag.second }
    : { first: lag.first, second: { budgetMs, lastMs } };
}
