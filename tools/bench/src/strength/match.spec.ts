import { findVariant, variants } from '@crownhead/rules';
import { playMatch, scoreOf } from './match.js';
import { drawOpenings } from './openings.js';

const positionOf = (fen) => findVariant('american').fromFen(fen, {}).position;
const playing = (pick) => (position) => ({ move: pick(position.legalMoves()), depth: 3 });

test('each opening is played from both sides, and forced moves are not timed', async () => {
  // 14-18 and 14-17 are both taken, and 14x23 is forced.
  const openings = ['B:W21,22,23,25,26,27:B14', 'B:W18:B14'].map(positionOf);
  const first = playing((moves) => moves[0]);
  const result = await playMatch(openings, first, first);
  expect(result).toMatchObject({ wins: 2, draws: 0, losses: 2 });
  expect(result.favourite.moves).toBe(result.underdog.moves);
  expect(result.favourite.depth).toBe(3 * result.favourite.moves);
  expect((await playMatch(openings.slice(1), first, first)).favourite.moves).toBe(0);
});

test('an illegal move stops the match', async () => {
  const cheat = playing(() => '1-32');
  await expect(playMatch([positionOf('B:W32:B1')], cheat, cheat)).rejects.toThrow(
    '1-32 is refused',
  );
});

test('a draw is half a point', () => expect(scoreOf({ wins: 6, draws: 3, losses: 1 })).toBe(0.75));

test.each(variants)('$id has 50 different openings with nothing taken', (variant) => {
  const openings = drawOpenings(variant, 50);
  expect(new Set(openings.map((position) => position.fen())).size).toBe(50);
  const counts = new Set(openings.map((position) => position.pieces().length));
  expect([...counts]).toEqual([variant.start(variant.defaultOptions).pieces().length]);
});
