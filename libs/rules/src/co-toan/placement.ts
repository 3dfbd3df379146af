import type { Side } from '../variant.js';

/** Pieces are 0 to 9 for the first side, and 10 to 19 for the second. */
const PIECES_PER_SIDE = 10;
export const PIECE_COUNT = 2 * PIECES_PER_SIDE;
/** The square of a piece that is not on the board. */
export const TAKEN = 0;

export const pieceOf = (side: Side, value: number): number =>
  side === 'first' ? value : PIECES_PER_SIDE + value;
export const sideOf = (piece: number): Side => (piece < PIECES_PER_SIDE ? 'first' : 'second');
export const valueOf = (piece: number): number => piece % PIECES_PER_SIDE;

/** Where each piece stands. A game may keep a hundred of these, so a piece takes one character. */
export class Placement {
  private readonly squares: string;

  constructor(squares: readonly number[]) {
    this.squares = String.fromCharCode(...squares);
  }

  squareOf(piece: number): number {
    return this.squares.charCodeAt(piece);
  }

  hasZero(side: Side): boolean {
    return this.squareOf(pieceOf(side, 0)) !== TAKEN;
  }

  after(from: number, to: number): Placement {
    const squares: number[] = [];
    for (let piece = 0; piece < PIECE_COUNT; piece++) {
      const square = this.squareOf(piece);
      squares.push(square === from ? to : square === to ? TAKEN : square);
    }
    return new Placement(squares);
  }

  equals(other: Placement): boolean {
    return this.squares === other.squares;
  }
}
