import type { RuleEnding, Side } from '../variant.js';
import type { Placement } from './placement.js';

/** House rule: this many plies in a row with no capture draw the game. */
export const QUIET_PLIES = 100;

/** How the captures made against a side have lost it the game, if they have. */
export function lossByCapture(
  placement: Placement,
  side: Side,
  pointsAgainst: number,
  pointsToWin: number | null,
): RuleEnding | null {
  if (!placement.hasZero(side)) return 'zero_captured';
  return pointsToWin !== null && pointsAgainst >= pointsToWin ? 'points' : null;
}
