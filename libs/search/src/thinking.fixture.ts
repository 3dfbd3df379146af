import { findVariant } from '@crownhead/rules';
import { chooseMove } from './index.js';

export const WIN = 30_000;

/** Park and Miller's generator, from a scrambled seed: its first draws follow a small one. */
export function seeded(seed) {
  let state = (seed * 1_103_515_245 + 12_345) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Its clock gains a millisecond each time that it is read, which is once in 64 positions. */
export function thinking({ level = 'hard', movetimeMs = 100, seed = 1 } = {}) {
  let time = 0;
  return { level, movetimeMs, now: () => time++, random: seeded(seed) };
}

export const choose = (position, settings) => chooseMove(position, thinking(settings));

export const SEEDS = [1, 2, 3, 4, 5, 6];

export const choices = (position, settings, seeds = SEEDS) =>
  seeds.map((seed) => choose(position, { ...settings, seed }).move);

export function fromFen(id, fen, options = {}) {
  const read = findVariant(id).fromFen(fen, options);
  if (!read.ok) throw new Error(`${fen}: ${read.message}`);
  return read.position;
}

export function after(position, ...moves) {
  return moves.reduce((before, move) => {
    const played = before.play(move);
    if (!played.ok) throw new Error(`${move} in ${before.fen()}: ${played.message}`);
    return played.position;
  }, position);
}

/** Every position of a seeded random game but its last. */
export function randomGame(variant, seed, options = variant.defaultOptions) {
  const random = seeded(seed);
  const positions = [];
  for (let position = variant.start(options); !position.outcome;) {
    positions.push(position);
    const moves = position.legalMoves();
    position = after(position, moves[Math.floor(random() * moves.length)]);
  }
  return positions;
}

export function playOut(start, settings) {
  let position = start;
  while (!position.outcome) position = after(position, choose(position, settings).move);
  return position;
}
