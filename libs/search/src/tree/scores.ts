// Scores are whole hundredths of a man, for the side to move, and fit in 16 bits.

export const DRAW = 0;
/** A win in n plies scores this less n, so that a quicker one is preferred. */
export const WIN = 30_000;
export const UNBOUNDED = 32_000;
/** No line is longer than this, in plies. */
export const MAX_HEIGHT = 128;

export const pliesToEnd = (score: number): number => WIN - Math.abs(score);

export const isDecisive = (score: number): boolean => Math.abs(score) >= WIN - 2 * MAX_HEIGHT;

/** The score of the same result if the game ended so many plies later. */
export const delayed = (score: number, plies: number): number =>
  isDecisive(score) ? score - Math.sign(score) * plies : score;
