import { findVariant, variants } from '@crownhead/rules';
import { chooseMove, LEVELS } from './index.js';
import { after, choices, choose, fromFen, randomGame, thinking, WIN } from './thinking.fixture.js';

const opening = (variant) => variant.start(variant.defaultOptions);

/** By trying everything, with nothing but the rules. */
function winsWithin(position, plies) {
  const leadsToWin = (next) =>
    next.outcome
      ? next.outcome.winner === position.turn
      : plies >= 3 && next.legalMoves().every((reply) => winsWithin(after(next, reply), plies - 2));
  return position.legalMoves().some((move) => leadsToWin(after(position, move)));
}

describe.each(variants)('$id', (variant) => {
  test('every level plays a legal move throughout a game, even in no time', () => {
    for (const position of randomGame(variant, 1).filter(({ ply }) => ply % 7 === 0))
      for (const level of LEVELS)
        for (const movetimeMs of [0, 1, 4])
          expect(position.legalMoves()).toContain(choose(position, { level, movetimeMs }).move);
  });

  test.each(LEVELS)('%s opens differently by seed, and alike for one seed', (level) => {
    const moves = choices(opening(variant), { level, movetimeMs: 10 }, [1, 2, 3, 4, 5, 6, 7, 8, 1]);
    expect(new Set(moves).size).toBeGreaterThan(1);
    expect(moves.at(-1)).toBe(moves[0]);
  });
});

test.each(variants.filter(({ family }) => family === 'draughts'))(
  'the quickest win is found near the end of games of $id',
  (variant) => {
    const wins = [1, 2, 3]
      .flatMap((seed) => randomGame(variant, seed).slice(-5))
      .filter((position) => position.legalMoves().length > 1)
      .map((position) => ({ position, plies: [1, 3].find((n) => winsWithin(position, n)) }))
      .filter(({ plies }) => plies);
    expect(wins.length).toBeGreaterThan(0);
    for (const { position, plies } of wins)
      expect(choose(position, { movetimeMs: 100 }).score).toBe(WIN - plies);
  },
);

test.each([
  ['brazilian', 'W:W5,8,10,25:B12,17,19,27', 'a7-b8'],
  ['russian', 'W:W8,9,14,21:B7,10,15,22', 'a3-b4'],
  ['pool', 'B:W7,13,17,23:B5,19,26,28', '26-31'],
  ['spanish', 'W:W7,20,21,27:B6,16,19,25', '7-12'],
  ['international', 'W:W8,32,34,43:B11,14,23,39', '8-3'],
  ['thai', 'B:W6,7,16,22:B8,18,23,25', '8-3'],
  ['filipino', 'W:W5,10,12,26:B11,14,19,25', 'c2-b3'],
])('in %s, %s is won in five plies by the sacrifice %s', (id, fen, move) => {
  const position = fromFen(id, fen);
  expect([3, 5].map((plies) => winsWithin(position, plies))).toEqual([false, true]);
  for (const level of ['normal', 'hard'])
    expect(choose(position, { level })).toMatchObject({ move, score: WIN - 5 });
});

test("Filipino's regional options are played by", () => {
  const options = { flyingKings: false, menCaptureBackward: false };
  for (const position of randomGame(findVariant('filipino'), 2, options).slice(-20))
    expect(position.legalMoves()).toContain(choose(position, { movetimeMs: 3 }).move);
});

test('a forced move is answered at once', () => {
  const position = after(opening(findVariant('american')), '11-15', '22-18');
  const { move, nodes } = choose(position, { movetimeMs: 1_000_000 });
  expect(move).toBe('15x22');
  expect(nodes).toBeLessThan(64);
});

test.each([
  ['american', 50, 50],
  ['co-toan', 50, 50],
  ['american', undefined, 1_000],
])('in %s with a movetime of %s, most of %i ms is used and no more', (id, movetimeMs, ms) => {
  let time = 7_000;
  const clock = { movetimeMs, now: () => (time += ms / 100) };
  chooseMove(opening(findVariant(id)), { ...thinking(), ...clock });
  expect(time - 7_000).toBeGreaterThan(0.7 * ms);
  expect(time - 7_000).toBeLessThanOrEqual(ms);
});

test('a search owes nothing to those before it', () => {
  const fen = 'W:W21-32:B1-12';
  const alone = choose(fromFen('russian', fen), { movetimeMs: 40 });
  choose(fromFen('brazilian', fen), { movetimeMs: 80 });
  expect(choose(fromFen('russian', fen), { movetimeMs: 40 })).toEqual(alone);
});

test('a finished game and a senseless time are refused', () => {
  expect(() => choose(fromFen('american', 'B:W32:B'))).toThrow('the game is over: no_moves');
  expect(() => choose(fromFen('american', 'B:W32:B1'), { movetimeMs: NaN })).toThrow('movetimeMs');
});
