import { opponentOf, type Side } from '../variant.js';
import { lineBetween, names } from './board.js';
import { EMPTY, type Generator } from './generator.js';
import { valueOf } from './placement.js';
import { reaches, sumsReaching } from './sums.js';

const DISTANCES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The sums behind a legal capture. */
export function explainCapture(generator: Generator, from: number, to: number): string[] {
  const { step, length } = lineBetween(from, to)!;
  const rear = valueOf(generator.pieceAt(from));
  return sumsReaching(rear, valueOf(generator.pieceAt(from + step)), length - 1);
}

/** The rule that keeps the piece of `side` on `from` from going to `to`. */
export function explainRefusal(generator: Generator, side: Side, from: number, to: number): string {
  const value = valueOf(generator.pieceAt(from));
  if (value === 0) return 'the 0 never moves';
  const line = lineBetween(from, to);
  if (!line) return 'a piece moves along a rank, a file or a diagonal';
  if (generator.holds(to, side)) return `${names.nameOf(to)} is occupied`;

  const { step, length } = line;
  const front = from + step;
  const isCapture = generator.holds(to, opponentOf(side));
  if (isCapture && !generator.holds(front, side))
    return 'a capture needs a friendly piece directly in front of the one that takes';

  for (let square = isCapture ? front + step : front; square !== to; square += step)
    if (generator.pieceAt(square) !== EMPTY)
      return `the line is blocked on ${names.nameOf(square)}`;
  if (!isCapture) return `the ${value} moves at most ${value} ${value > 1 ? 'squares' : 'square'}`;

  const frontValue = valueOf(generator.pieceAt(front));
  const distances = DISTANCES.filter((distance) => reaches(value, frontValue, distance));
  return `${value} behind ${frontValue} reaches ${distances.join(', ')}, and ${names.nameOf(to)} is at ${length - 1}`;
}
