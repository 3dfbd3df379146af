import type { History } from '../history.js';
import { GAME_OVER } from '../refusals.js';
import {
  opponentOf,
  type DrawCounter,
  type MoveRefusal,
  type Outcome,
  type Piece,
  type PlayedMove,
  type Position,
  type Side,
} from '../variant.js';
import { writeFen } from './fen.js';
import type { Generator } from './generator.js';
import type { LegalMoves } from './legal-moves.js';
import { perft } from './perft.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** What all the positions of one variant share. */
export interface DraughtsGame {
  readonly rules: DraughtsRules;
  readonly generator: Generator;
  readonly moves: LegalMoves;
}

export class DraughtsPosition implements Position {
  readonly turn: Side;
  readonly ply: number;
  readonly outcome: Outcome | null;

  constructor(
    private readonly game: DraughtsGame,
    private readonly history: History<Placement>,
  ) {
    this.turn = history.placement.turn;
    this.ply = history.ply;
    this.outcome =
      game.generator.count(history.placement) === 0
        ? { winner: opponentOf(this.turn), reason: 'no_moves' }
        : history.draw(game.rules.quietPlies);
  }

  play(text: string): PlayedMove | MoveRefusal {
    if (this.outcome) return GAME_OVER;
    const moves = this.game.moves.load(this.history.placement);
    const found = moves.read(text);
    if (typeof found !== 'number') return found;

    const move = moves.write(found);
    const captured = moves.captured(found);
    const history = this.history.after(moves.placementAfter(found), moves.isQuiet(found));
    const position = new DraughtsPosition(this.game, history);
    return captured ? { ok: true, move, captured, position } : { ok: true, move, position };
  }

  legalMoves(): string[] {
    return this.outcome ? [] : this.game.moves.load(this.history.placement).writeAll();
  }

  mustCapture(): string[] {
    return this.outcome ? [] : this.game.moves.load(this.history.placement).capturers();
  }

  fen(): string {
    return writeFen(this.game.rules, this.turn, this.pieces());
  }

  pieces(): Piece[] {
    const { squares, names } = this.game.rules.grid;
    const { placement } = this.history;
    const pieces: Piece[] = [];
    for (const square of squares) {
      const side = placement.sideAt(square);
      const kind = placement.isKing(square) ? 'king' : 'man';
      if (side) pieces.push({ square: names.nameOf(square), side, kind });
    }
    return pieces;
  }

  score(): null {
    return null;
  }

  drawCounter(): DrawCounter {
    return this.history.drawCounter(this.game.rules.quietPlies);
  }

  perft(depth: number): number {
    return perft(this.game.generator, this.game.rules.grid, this.history.placement, depth);
  }
}
