import { findVariant } from '@crownhead/rules';
import { PdnReader, readPdn } from './index.js';

export const read = (text, variant = 'international') =>
  readPdn(text, { variant: variant && findVariant(variant) });

export function readOne(text, variant = 'international') {
  const games = read(text, variant);
  expect(games).toHaveLength(1);
  return games[0];
}

/** A game as one short text: its moves, or its error's code, line and ply. */
export const brief = ({ ok, record, error }) =>
  ok ? record.moves.join(' ') : `${error.code} line ${error.line} ply ${error.ply}`;

/** Takes chunks of each size in turn. */
export function readInChunks(text, sizes, options = {}) {
  const games = [];
  const reader = new PdnReader((game) => games.push(game), options);
  for (let at = 0, turn = 0; at < text.length; turn++)
    reader.push(text.slice(at, (at += sizes[turn % sizes.length])));
  reader.end();
  return games;
}

/** Plays the legal move that each choice picks, round and round, for at most `plies`. */
export function playOut(start, choices, plies) {
  const moves = [];
  let position = start;
  while (!position.outcome && moves.length < plies) {
    const legal = position.legalMoves();
    const move = legal[(choices[moves.length % choices.length] + moves.length) % legal.length];
    moves.push(move);
    position = position.play(move).position;
  }
  return { moves, position };
}
