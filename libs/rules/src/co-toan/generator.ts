import { opponentOf, type Side } from '../variant.js';
import { CELL_COUNT, DIRECTIONS, SQUARES } from './board.js';
import { PIECE_COUNT, pieceOf, type Placement, sideOf, TAKEN, valueOf } from './placement.js';
import { reaches } from './sums.js';

export const EMPTY = -1;
const BORDER = -2;

/** One for each piece that moves, in each direction. */
export const MOST_CAPTURES = 9 * DIRECTIONS.length;

const EMPTY_BOARD = new Int8Array(CELL_COUNT).fill(BORDER);
for (const square of SQUARES) EMPTY_BOARD[square] = EMPTY;

export const packMove = (from: number, to: number): number => (from << 8) | to;
export const startOf = (move: number): number => move >> 8;
export const endOf = (move: number): number => move & 0xff;

/** Finds the legal moves of one placement at a time. `load` forgets the last. */
export class Generator {
  /** The places of the captures among the moves that `generate` wrote last. */
  readonly captures = new Uint16Array(MOST_CAPTURES);
  captureCount = 0;
  private loaded?: Placement;
  private readonly cells = new Int8Array(CELL_COUNT);
  private readonly squares = new Uint8Array(PIECE_COUNT);

  load(placement: Placement): this {
    if (placement === this.loaded) return this;
    this.loaded = placement;
    this.cells.set(EMPTY_BOARD);
    for (let piece = 0; piece < PIECE_COUNT; piece++) {
      const square = placement.squareOf(piece);
      this.squares[piece] = square;
      if (square !== TAKEN) this.cells[square] = piece;
    }
    return this;
  }

  pieceAt(square: number): number {
    return this.cells[square]!;
  }

  holds(square: number, side: Side): boolean {
    const piece = this.pieceAt(square);
    return piece >= 0 && sideOf(piece) === side;
  }

  /** Writes a side's moves from the start of `moves`, and returns how many there are. */
  generate(side: Side, moves: number[]): number {
    let count = (this.captureCount = 0);
    for (let value = 1; value <= 9; value++)
      count = this.addMoves(pieceOf(side, value), moves, count);
    return count;
  }

  movesOf(piece: number): number[] {
    const moves: number[] = [];
    this.captureCount = 0;
    if (valueOf(piece) > 0) this.addMoves(piece, moves, 0);
    return moves;
  }

  canMove(side: Side): boolean {
    for (let value = 1; value <= 9; value++)
      if (this.movesOf(pieceOf(side, value)).length > 0) return true;
    return false;
  }

  perft(turn: Side, depth: number): number {
    const lists = Array.from({ length: depth }, (): number[] => []);
    const countLeaves = (side: Side, pliesLeft: number): number => {
      if (this.squares[pieceOf(side, 0)] === TAKEN) return 0;
      const moves = lists[pliesLeft - 1]!;
      const count = this.generate(side, moves);
      if (pliesLeft === 1) return count;
      let leaves = 0;
      for (let place = 0; place < count; place++) {
        const move = moves[place]!;
        const taken = this.make(move);
        leaves += countLeaves(opponentOf(side), pliesLeft - 1);
        this.unmake(move, taken);
      }
      return leaves;
    };
    return depth === 0 ? 1 : countLeaves(turn, depth);
  }

  private addMoves(piece: number, moves: number[], countBefore: number): number {
    const from = this.squares[piece]!;
    if (from === TAKEN) return countBefore;
    const side = sideOf(piece);
    const value = valueOf(piece);
    let count = countBefore;
    for (const step of DIRECTIONS) {
      const front = from + step;
      if (this.holds(front, side)) {
        let distance = 1;
        while (this.pieceAt(front + distance * step) === EMPTY) distance++;
        const target = front + distance * step;
        if (
          this.holds(target, opponentOf(side)) &&
          reaches(value, valueOf(this.pieceAt(front)), distance)
        ) {
          this.captures[this.captureCount++] = count;
          moves[count++] = packMove(from, target);
        }
      } else {
        for (let to = front, left = value; left > 0 && this.pieceAt(to) === EMPTY; left--) {
          moves[count++] = packMove(from, to);
          to += step;
        }
      }
    }
    return count;
  }

  /** Returns the piece taken, or `EMPTY`. */
  private make(move: number): number {
    const taken = this.pieceAt(endOf(move));
    if (taken !== EMPTY) this.squares[taken] = TAKEN;
    this.put(this.pieceAt(startOf(move)), endOf(move));
    this.cells[startOf(move)] = EMPTY;
    return taken;
  }

  private unmake(move: number, taken: number): void {
    this.put(this.pieceAt(endOf(move)), startOf(move));
    if (taken === EMPTY) this.cells[endOf(move)] = EMPTY;
    else this.put(taken, endOf(move));
  }

  private put(piece: number, square: number): void {
    this.cells[square] = piece;
    this.squares[piece] = square;
  }
}
