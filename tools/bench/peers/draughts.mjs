import { EnglishDraughtsBitSquare, EnglishDraughtsEngineFactory } from 'rapid-draughts/english';

// The library's bitboard engine is its fastest API. These are its bits for squares 1 to 32.
const BITS = [
  11, 5, 31, 25, 10, 4, 30, 24, 3, 29, 23, 17, 2, 28, 22, 16, 27, 21, 15, 9, 26, 20, 14, 8, 19, 13,
  7, 1, 18, 12, 6, 0,
].map((bit) => EnglishDraughtsBitSquare[bit]);

/** Squares count from 0 here. Rows alternate in where their first dark square lies. */
const jumpedSquare = (from, to) => (from + to + ((from >> 2) % 2 === 0 ? 1 : -1)) / 2;

function parseMove(text) {
  const isCapture = text.includes('x');
  const squares = text.split(isCapture ? 'x' : '-').map((name) => Number(name) - 1);
  let captures = 0;
  for (let hop = 1; isCapture && hop < squares.length; hop++) {
    captures |= BITS[jumpedSquare(squares[hop - 1], squares[hop])];
  }
  return { origin: BITS[squares[0]], destination: BITS[squares.at(-1)], captures: captures >>> 0 };
}

/** An engine at the opening position, or at a saved `engine.data`. */
export const createEngine = (data) => EnglishDraughtsEngineFactory.setup(data);

/** Plays a move such as `11-15` or `2x9x18`, and says whether it was legal. */
export function tryMove(engine, text) {
  if (typeof text !== 'string' || engine.status !== 'playing') return false;
  const move = parseMove(text);
  if (!engine.isValidMove(move)) return false;
  engine.move(move);
  return true;
}

/** A game between seats 0 and 1, of which 0 moves first. */
export class Game {
  #engine = createEngine();
  #plies = 0;

  play(seat, ply, move) {
    if (seat !== this.#plies % 2 || ply !== this.#plies + 1) return false;
    if (!tryMove(this.#engine, move)) return false;
    this.#plies = ply;
    return true;
  }
}
