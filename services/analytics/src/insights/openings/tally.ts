import { OPENING_DEPTH } from '@crownhead/contracts';
import { findVariant } from '@crownhead/rules';
import type { FinishedGame } from '../../projections/projection.js';
import { positionsOf } from '../replay.js';
import { hasComputer, hasResult } from '../results.js';
import { NO_MOVE, positionKey, rulesName } from './position-key.js';

/** What to add to one row of `opening_moves`. */
export interface OpeningCount {
  readonly position: string;
  readonly move: string;
  readonly mode: string;
  readonly computer: boolean;
  readonly voided: boolean;
  firstWins: number;
  draws: number;
  secondWins: number;
}

/** The move from each position of a game's opening; of a repeated position, only the first. */
export function stepsOf(game: FinishedGame): Map<string, string> {
  const { variant, options, moves } = game.data;
  const steps = new Map<string, string>();
  const settled = findVariant(variant)?.settleOptions(options);
  if (!settled?.ok || !hasResult(game)) return steps;

  const rules = rulesName(variant, settled.options);
  const positions = positionsOf(game, OPENING_DEPTH);
  // The last position has a step only if the game ended there.
  if (positions.length <= moves.length) positions.pop();
  for (const [ply, position] of positions.slice(0, OPENING_DEPTH).entries()) {
    const key = positionKey(rules, position.fen());
    if (!steps.has(key)) steps.set(key, moves[ply]?.move ?? NO_MOVE);
  }
  return steps;
}

/** Adds up a commit's games, so that it changes each row once. */
export class OpeningTally {
  private readonly rows = new Map<string, OpeningCount>();

  finish(game: FinishedGame): void {
    this.add(game, stepsOf(game), false, 1);
  }

  void(game: FinishedGame): void {
    const steps = stepsOf(game);
    this.add(game, steps, false, -1);
    this.add(game, steps, true, 1);
  }

  counts(): OpeningCount[] {
    return [...this.rows.values()];
  }

  private add(game: FinishedGame, steps: Map<string, string>, voided: boolean, games: 1 | -1) {
    const computer = hasComputer(game);
    const { mode, winner } = game.data;
    const result = winner === null ? 'draws' : (`${winner}Wins` as const);
    const pool = `${mode} ${computer} ${voided}`;
    for (const [position, move] of steps) {
      const key = `${position} ${move} ${pool}`;
      let row = this.rows.get(key);
      if (!row) {
        row = { position, move, mode, computer, voided, firstWins: 0, draws: 0, secondWins: 0 };
        this.rows.set(key, row);
      }
      row[result] += games;
    }
  }
}
