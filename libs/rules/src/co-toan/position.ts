import type { History } from '../history.js';
import { GAME_OVER, illegalMove } from '../refusals.js';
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
import { COLOURS, names } from './board.js';
import { lossByCapture, QUIET_PLIES } from './endings.js';
import { explainCapture, explainRefusal } from './explain.js';
import { type Score, writeFen } from './fen.js';
import { EMPTY, endOf, Generator, packMove, startOf } from './generator.js';
import { PIECE_COUNT, type Placement, sideOf, TAKEN, valueOf } from './placement.js';
import { CoToanBoard } from './search-board.js';

const generator = new Generator();

/** Writes a move of the placement that the generator has loaded. */
const writeMove = (from: number, to: number) =>
  generator.pieceAt(to) === EMPTY ? names.writeStep(from, to) : names.writeCapture([from, to]);

export class CoToanPosition implements Position {
  readonly ply: number;
  readonly outcome: Outcome | null;

  constructor(
    readonly turn: Side,
    private readonly history: History<Placement>,
    private readonly points: Score,
    private readonly pointsToWin: number | null,
  ) {
    this.ply = history.ply;
    this.outcome = this.win() ?? history.draw(QUIET_PLIES);
  }

  play(text: string): PlayedMove | MoveRefusal {
    if (this.outcome) return GAME_OVER;
    const squares = names.readMove(text);
    if (!Array.isArray(squares)) return squares;
    if (squares.length > 2) return illegalMove('a move names two squares: its start and its end');

    const { turn, points } = this;
    const from = squares[0]!;
    const to = squares[1]!;
    generator.load(this.history.placement);
    if (!generator.holds(from, turn))
      return illegalMove(`${COLOURS[turn]} has no piece on ${names.nameOf(from)}`);
    if (!generator.movesOf(generator.pieceAt(from)).includes(packMove(from, to)))
      return illegalMove(explainRefusal(generator, turn, from, to));

    const move = writeMove(from, to);
    const taken = generator.pieceAt(to);
    if (taken === EMPTY) return { ok: true, move, position: this.after(from, to, points, true) };
    const sums = explainCapture(generator, from, to);
    const position = this.after(
      from,
      to,
      { ...points, [turn]: points[turn] + valueOf(taken) },
      false,
    );
    return { ok: true, move, captured: [names.nameOf(to)], sums, position };
  }

  legalMoves(): string[] {
    return this.generate().map((move) => writeMove(startOf(move), endOf(move)));
  }

  mustCapture(): string[] {
    return [];
  }

  moveDetails(): MoveDetail[] {
    const captures = this.generate().filter((move) => generator.pieceAt(endOf(move)) !== EMPTY);
    return captures.map((move) => {
      const [from, to] = [startOf(move), endOf(move)];
      return {
        move: writeMove(from, to),
        path: [names.nameOf(from), names.nameOf(to)],
        captured: [names.nameOf(to)],
        sums: explainCapture(generator, from, to),
      };
    });
  }

  fen(): string {
    return writeFen(this.turn, this.pieces(), this.points);
  }

  pieces(): Piece[] {
    const pieces: Piece[] = [];
    for (let piece = 0; piece < PIECE_COUNT; piece++) {
      const square = this.history.placement.squareOf(piece);
      if (square === TAKEN) continue;
      const value = valueOf(piece);
      pieces.push({ square: names.nameOf(square), side: sideOf(piece), kind: 'number', value });
    }
    return pieces;
  }

  score(): Record<Side, number> {
    return { ...this.points };
  }

  drawCounter(): DrawCounter {
    return this.history.drawCounter(QUIET_PLIES);
  }

  searchBoard(): CoToanBoard {
    return new CoToanBoard(this.turn, this.history, this.points, this.pointsToWin);
  }

  perft(depth: number): number {
    return generator.load(this.history.placement).perft(this.turn, depth);
  }

  /** Leaves the generator loaded with this placement. */
  private generate(): number[] {
    const moves: number[] = [];
    if (!this.outcome) generator.load(this.history.placement).generate(this.turn, moves);
    return moves;
  }

  private after(from: number, to: number, points: Score, quiet: boolean): CoToanPosition {
    const history = this.history.after(this.history.placement.after(from, to), quiet);
    return new CoToanPosition(opponentOf(this.turn), history, points, this.pointsToWin);
  }

  private win(): Outcome | null {
    const { turn, pointsToWin } = this;
    const { placement } = this.history;
    const winner = opponentOf(turn);
    const reason = lossByCapture(placement, turn, this.points[winner], pointsToWin);
    if (reason) return { winner, reason };
    return generator.load(placement).canMove(turn) ? null : { winner, reason: 'no_moves' };
  }
}
