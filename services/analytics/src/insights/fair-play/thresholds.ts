// Signals are stored, so a change here takes full effect only after a rebuild.

/** The games of one run end within this time. Honest mishaps of a whole year must not add up. */
export const RUN_MS = 7 * 24 * 3_600_000;

/** A run is suspect when `needed` of `among` consecutive games are. */
export interface Run {
  readonly needed: number;
  readonly among: number;
}

/** Five gifts move a rating by about 70 points. Two real games among them are no disguise. */
export const BOOSTING_RUN: Run = { needed: 5, among: 7 };
/** Someone who loses one game in ten quickly does this once in 100,000 games. */
export const SANDBAGGING_RUN: Run = { needed: 5, among: 5 };
/** A steady person has the odd even game, but not three out of four. */
export const EVEN_TIMING_RUN: Run = { needed: 3, among: 4 };

/** Of a pair's quick losses, one player has at least this share when they feed the other. */
export const FEEDING_SHARE = 0.8;

/** Six moves each: few games are decided so soon unless the loser helps. */
export const QUICK_PLIES = 12;
/** Below this, giving up without being behind is quick too. Later, a position can be lost anyway. */
export const SURRENDER_PLIES = 20;

/** Forced captures and moves chosen in advance take less than this, and say nothing of thinking. */
export const INSTANT_MS = 300;
/** With less main time, the clock sets the pace: in byo-yomi people use each period to its end. */
export const SHORT_OF_TIME_MS = 15_000;
/** Fewer moves can be even by chance. */
export const FEWEST_TIMED_MOVES = 12;
/** At a quicker pace the hand sets the rhythm, and a person can be even. */
export const SLOWEST_REFLEX_MS = 1_000;
/** A move is even within this share of the median. It allows for a timer's and a network's jitter. */
export const EVEN_BAND = 0.15;
/** People think longer over hard moves: even a steady one has only about 40% in the band. */
export const EVEN_SHARE = 0.8;
