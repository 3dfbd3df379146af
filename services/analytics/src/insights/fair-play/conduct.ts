import type { MoveTiming } from '@crownhead/contracts';
import { opponentOf, type Position, type Side } from '@crownhead/rules';
import type { FinishedGame } from '../../projections/projection.js';
import { positionsOf } from '../replay.js';
import { hasComputer, hasResult } from '../results.js';
import { QUICK_PLIES, SURRENDER_PLIES } from './thresholds.js';
import { timingOf } from './timing.js';

/** One player's part in one game. */
export interface Conduct {
  readonly playerId: string;
  /** In epoch milliseconds. */
  readonly endedAt: number;
  readonly gameId: string;
  readonly opponentId: string;
  readonly variant: string;
  readonly rated: boolean;
  readonly outcome: 'win' | 'draw' | 'loss';
  readonly reason: string;
  readonly plies: number;
  /** The game was rated, and its loser, whichever that is, lost it quickly. */
  readonly quick: boolean;
  readonly timing: MoveTiming | null;
}

const SIDES = ['first', 'second'] as const;

/** In points where the game keeps a score, and else in pieces. */
function isBehind(position: Position, side: Side): boolean {
  const holding = (holder: Side) =>
    position.score()?.[holder] ?? position.pieces().filter((piece) => piece.side === holder).length;
  return holding(side) < holding(opponentOf(side));
}

export function isQuickLoss(game: FinishedGame): boolean {
  const { winner, reason, moves } = game.data;
  // An admin's ruling is not the player's doing.
  if (winner === null || reason === 'adjudication') return false;
  if (moves.length <= QUICK_PLIES) return true;
  if (moves.length >= SURRENDER_PLIES) return false;
  if (reason !== 'resignation' && reason !== 'timeout') return false;
  const last = positionsOf(game, moves.length)[moves.length];
  return last !== undefined && !isBehind(last, opponentOf(winner));
}

/** Only of games between people, and only where a detector has something to go on. */
export function conductIn(game: FinishedGame): Conduct[] {
  if (!hasResult(game) || hasComputer(game)) return [];
  const { variant, mode, players, winner, reason, moves, timeControl } = game.data;
  if (players.first.id === players.second.id) return [];
  const rated = mode === 'ranked';
  const quick = rated && isQuickLoss(game);
  return SIDES.map((side, index): Conduct => ({
    playerId: players[side].id,
    endedAt: Date.parse(game.at),
    gameId: game.gameId,
    opponentId: players[opponentOf(side)].id,
    variant,
    rated,
    outcome: winner === null ? 'draw' : winner === side ? 'win' : 'loss',
    reason,
    plies: moves.length,
    quick,
    timing: timingOf(
      timeControl,
      moves.filter((_, ply) => ply % 2 === index).map(({ spentMs }) => spentMs),
    ),
  })).filter(({ timing }) => rated || timing !== null);
}
