import type { History } from '../history.js';
import { GAME_OVER } from '../refusals.js';
import {
  opponentOf,
  type DrawCounter,
  type MoveDetail,
  type MoveRefusal,
  type Outcome,
  type Piece,
  type PlayedMove,
  type Position,
  type Side,
} from '../variant.js';
import type { EndingLimits } from './ending-limits.js';
import { writeFen } from './fen.js';
import type { Generator } from './generator.js';
import type { LegalMoves } from './legal-moves.js';
import { perft } from './perft.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';
import { DraughtsBoard } from './search-board.js';

/** What all the positions of one variant share. */
export interface DraughtsGame {
  readonly rules: DraughtsRules;
  readonly generator: Generator;
  readonly moves: LegalMoves;
  readonly endings: EndingLimits;
}

export class DraughtsPosition implements Position {
  readonly turn: Side;
  readonly ply: number;
  readonly outcome: Outcome | null;

  constructor(
    private readonly game: DraughtsGame,
    private readonly history: History<Placement>,
    private readonly endingCounter = game.endings.start(history.placement),
  ) {
    this.turn = history.placement.turn;
    this.ply = history.ply;
    this.outcome =
      game.generator.count(history.placement) === 0
        ? { winner: opponentOf(this.turn), reason: 'no_moves' }
        : history.draw(game.rules.quietPlies, game.endings.pliesLeft(endingCounter));
  }

  play(text: string): PlayedMove | MoveRefusal {
    if (this.outcome) return GAME_OVER;
    const moves = this.game.moves.load(this.history.placement);
    const found = moves.read(text);
    if (typeof found !== 'number') return found;

    const move = moves.write(found);
    const captured = moves.captured(found);
    const history = this.history.after(moves.placementAfter(found), moves.isQuiet(found));
    const endingCounter = this.game.endings.after(
      this.endingCounter,
      this.history.placement,
      history.placement,
    );
    const position = new DraughtsPosition(this.game, history, endingCounter);
    return captured ? { ok: true, move, captured, position } : { ok: true, move, position };
  }

  legalMoves(): string[] {
    return this.outcome ? [] : this.game.moves.load(this.history.placement).writeAll();
  }

  mustCapture(): string[] {
    return this.outcome ? [] : this.game.moves.load(this.history.placement).capturers();
  }

  moveDetails(): MoveDetail[] {
    return this.outcome ? [] : this.game.moves.load(this.history.placement).describeRoutes();
  }

  fen(): string {
    return writeFen(this.game.rules, this.history.placement);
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
    const { rules, endings } = this.game;
    return this.history.drawCounter(rules.quietPlies, endings.pliesLeft(this.endingCounter));
  }

  searchBoard(): DraughtsBoard {
    return new DraughtsBoard(this.game, this.history, this.endingCounter);
  }

  perft(depth: number): number {
    return perft(this.game.generator, this.game.rules.grid, this.history.placement, depth);
  }
}
