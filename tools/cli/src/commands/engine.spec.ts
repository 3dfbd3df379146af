import { findVariant } from '@crownhead/rules';
import { chooseMove } from '@crownhead/search';
import { answerer } from './engine.js';

const american = findVariant('american');
const thinking = { level: 'normal', now: () => 0, random: () => 0 };
const positionOf = (fen) => american.fromFen(fen, {}).position;

/** Black has four kings, and White's two shuttle in the double corners. */
function playBlack(moveFor) {
  let position = positionOf('B:WK1,K32:BK4,K12,K21,K29');
  const moves = [];
  while (!position.outcome && position.ply < 60) {
    moves.push(position.turn === 'first' ? moveFor(position) : chooseMove(position, thinking).move);
    position = position.play(moves.at(-1)).position;
  }
  return moves;
}

test('FENs that follow one another are played as a game, with its history', () => {
  const answer = answerer(american, thinking);
  const moves = playBlack((position) => answer(position.fen()));
  expect(moves).toEqual(playBlack((position) => chooseMove(position, thinking).move));
  expect(moves).not.toEqual(playBlack((position) => answerer(american, thinking)(position.fen())));
});

test('a FEN is answered even where the remembered game would be drawn', () => {
  const answer = answerer(american, thinking);
  let fen = 'B:WK32:BK1';
  for (let ply = 0; ply < 100; ply++) {
    const played = positionOf(fen).play(answer(fen));
    expect(played.ok).toBe(true);
    fen = played.position.fen();
  }
});
