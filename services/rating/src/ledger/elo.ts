const K = 32;
/** A lead of this many points makes the odds ten to one. */
const SCALE = 400;
const ESTABLISHED_GAMES = 10;

/** A win, a draw or a loss. */
export type Score = 1 | 0.5 | 0;

/**
 * The whole points that a player gains and the opponent loses. One figure serves both, so rounding
 * cannot make or destroy a point. 1200 beats 1200: 16. 1216 beats 1184: 15. 1184 beats 1216: 17.
 */
export function pointsGained(rating: number, opponent: number, score: Score): number {
  const expected = 1 / (1 + 10 ** ((opponent - rating) / SCALE));
  return Math.round(K * (score - expected));
}

export const isProvisional = (games: number): boolean => games < ESTABLISHED_GAMES;
