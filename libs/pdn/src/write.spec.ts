import { findVariant } from '@crownhead/rules';
import { readOne } from './games.fixture.js';
import { writePdn } from './index.js';

const game = (id, fields = {}) => ({
  variant: findVariant(id),
  options: {},
  moves: [],
  winner: null,
  ...fields,
});
const names = { first: 'An', second: 'Bình' };

test('in American, Black moves first and 1-0 is its win', () => {
  const tags = { Termination: 'resigned', Event: 'Club night', Result: 'ignored' };
  const moves = ['11-15', '22-18', '15x22'];
  expect(writePdn(game('american', { names, moves, winner: 'first', tags }))).toBe(
    `[Event "Club night"]
[White "Bình"]
[Black "An"]
[Result "1-0"]
[GameType "21"]
[Termination "resigned"]

1. 11-15 22-18 2. 15x22 *

`,
  );
});

test.each([
  ['international', 'first', {}, '[White "An"]\n[Black "Bình"]\n[Result "2-0"]\n[GameType "20"]\n'],
  ['international', 'draw', {}, '[Result "1-1"]'],
  ['russian', 'second', {}, '[Result "0-1"]\n[GameType "25"]\n'],
  ['thai', 'draw', {}, '[Black "An"]\n[Result "1/2-1/2"]\n[GameType "31"]\n'],
  [
    'filipino',
    null,
    { flyingKings: false },
    '[Result "*"]\n[Variant "filipino"]\n[MenCaptureBackward "true"]\n[FlyingKings "false"]\n',
  ],
  ['co-toan', 'first', {}, '[White "An"]\n[Black "Bình"]\n[Result "1-0"]\n[Variant "co-toan"]\n'],
  ['co-toan', null, {}, '[PointsToWin "15"]'],
  ['co-toan', null, { pointsToWin: null }, '[PointsToWin "none"]'],
])('%s won by %s with %j has the tags %j', (id, winner, options, tags) =>
  expect(writePdn(game(id, { names, winner, options }))).toContain(tags),
);

test.each(['2x9x18', '2x11x18'])('%s keeps its route, out and in again', (move) => {
  const text = writePdn(game('american', { fen: 'B:W6,7,14,15:B2', moves: [move] }));
  expect(text).toContain(`[FEN "B:W6,7,14,15:B2"]\n\n1. ${move} *`);
  expect(readOne(text, null).record.moves).toEqual([move]);
});

test('a capture given by its ends is written whole, after dots if the second side starts', () =>
  expect(writePdn(game('american', { fen: 'W:W27:B23,14,1', moves: ['27x9', '1-5'] }))).toContain(
    '\n1... 27x18x9 2. 1-5 *\n',
  ));

test.each([
  ['a"] [Result "0-1', 'a"] [Result "0-1'],
  ['ends in \\', 'ends in \\'],
  ['{ } % ; * (', '{ } % ; * ('],
  ['two\r\n[FEN "B::"]', 'two  [FEN "B::"]'],
])('the name %j stays text', (first, back) => {
  const text = writePdn(game('american', { names: { first }, winner: 'first', moves: ['11-15'] }));
  expect(readOne(text, null).record).toMatchObject({ names: { first: back }, winner: 'first' });
});

test.each([
  [{ moves: ['11-15', '11-15'] }, 'cannot write ply 2'],
  [{ fen: 'B:W33:B1' }, '"33" is not a square'],
  [{ options: { pointsToWin: 10 } }, 'no option'],
  [{ tags: { 'A "b"] [C': 'd' } }, 'cannot name a PDN tag'],
  [{ tags: { Event: 'e'.repeat(4_001) } }, 'longer than 4000'],
])('record %# could not be read back, so it is not written', (fields, message) =>
  expect(() => writePdn(game('american', fields))).toThrow(message),
);
