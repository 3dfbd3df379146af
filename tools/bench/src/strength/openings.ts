import { createHash } from 'node:crypto';
import type { Position, Variant } from '@crownhead/rules';
import { after } from './match.js';

export const OPENING_PLIES = 4;

const offersCapture = (position: Position) =>
  position.legalMoves().some((move) => move.includes('x'));

/** Different positions after a few seeded moves, in which nothing is taken or about to be. */
export function drawOpenings(variant: Variant, count: number): Position[] {
  const openings = new Map<string, Position>();
  for (let tries = 0; openings.size < count; tries++) {
    if (tries > 100 * count) throw new Error(`${variant.id} has too few openings for this match.`);
    let position = variant.start(variant.defaultOptions);
    while (position.ply < OPENING_PLIES && !offersCapture(position)) {
      const moves = position.legalMoves();
      const seed = createHash('sha256').update(`${tries}:${position.ply}`).digest();
      position = after(position, moves[seed.readUInt32BE() % moves.length]!);
    }
    if (!offersCapture(position)) openings.set(position.fen(), position);
  }
  return [...openings.values()];
}
