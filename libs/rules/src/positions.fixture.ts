import { findVariant } from './index.js';

export const american = findVariant('american');
export const coToan = findVariant('co-toan');

export function fromFen(variant, fen, options = {}) {
  const read = variant.fromFen(fen, options);
  if (!read.ok) throw new Error(`${fen}: ${read.message}`);
  return read.position;
}

export function playAll(position, moves) {
  return moves.reduce((before, move) => {
    const played = before.play(move);
    if (!played.ok) throw new Error(`${move} at ply ${before.ply}: ${played.message}`);
    return played.position;
  }, position);
}

/**
 * Plays until the game ends or reaches a ply. Each move is the first, from a rotating start, that
 * repeats no position, takes nothing unless `mayCapture` allows, and wins nothing.
 */
export function wander(start, untilPly, mayCapture = undefined) {
  const seen = new Set([start.fen()]);
  let position = start;
  while (!position.outcome && position.ply < untilPly) {
    const moves = position.legalMoves();
    const offset = (position.ply * 7) % moves.length;
    const options = [...moves.slice(offset), ...moves.slice(0, offset)]
      .map((move) => position.play(move))
      .filter((played) => !played.position.outcome?.winner && !seen.has(played.position.fen()));
    const played =
      (mayCapture?.(position) && options.find(({ captured }) => captured)) ||
      options.find(({ captured }) => !captured);
    position = played.position;
    seen.add(position.fen());
  }
  return position;
}

/** Reads a drawn board, top row first, as `[square's name, what is drawn there]`. */
function drawnPieces(variant, drawing) {
  const rows = drawing.trim().split('\n').reverse();
  return variant.board.squares
    .map(({ name, column, row }) => [name, rows[row].trim().split(/\s+/)[column]])
    .filter(([, drawn]) => drawn !== '.');
}

/** Black is at the bottom. `b` and `w` are men, `B` and `W` kings. */
export function drawnAmerican(turn, drawing) {
  const list = (letter) =>
    drawnPieces(american, drawing)
      .filter(([, drawn]) => drawn.toUpperCase() === letter)
      .map(([name, drawn]) => (drawn === letter ? `K${name}` : name));
  return fromFen(american, `${turn}:W${list('W')}:B${list('B')}`);
}

/** Red is at the bottom, and moves. `r5` is Red's 5. */
export function drawnCoToan(drawing) {
  const list = (letter) =>
    drawnPieces(coToan, drawing)
      .filter(([, drawn]) => drawn[0] === letter)
      .map(([name, drawn]) => drawn[1] + name);
  return fromFen(coToan, `R:R${list('r')}:B${list('b')}:0-0`);
}

export const positionIn = (id, fen, options = {}) => fromFen(findVariant(id), fen, options);
