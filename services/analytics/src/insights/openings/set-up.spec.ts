import { startOf } from '../games.fixture.js';
import { setUp } from './set-up.js';

const american = (request) => setUp({ variant: 'american', ...request });

test.each([
  '11-15 22-18 15x22',
  '11-15,22-18, 15-22',
  '1. 11-15 22-18 2.15x22',
  ' 11 - 15\r\n1... 22-18\t15 X 22 ',
])('the line %j is read as people write it', (moves) => {
  expect(american({ moves }).value.line).toEqual(['11-15', '22-18', '15x22']);
});

test('the position is the start, or the FEN, and then the moves', () => {
  const fenOf = (request) => american(request).value.position.fen();
  expect([fenOf({}), fenOf({ fen: ' ', moves: '' })]).toEqual(
    Array(2).fill(startOf('american').fen()),
  );
  expect(fenOf({ fen: 'B:W21-32:B1-12' })).toBe(fenOf({}));
  expect(fenOf({ fen: fenOf({ moves: '11-15' }), moves: '22-18' })).toBe(
    fenOf({ moves: '11-15 22-18' }),
  );
});

test('options get their defaults, and a target of 0 is none', () => {
  const optionsOf = (request) => setUp(request).value.options;
  expect(optionsOf({ variant: 'co-toan' })).toEqual({ pointsToWin: 15 });
  expect(optionsOf({ variant: 'co-toan', pointsToWin: 0 })).toEqual({ pointsToWin: null });
  expect(optionsOf({ variant: 'filipino', flyingKings: false })).toEqual({
    menCaptureBackward: true,
    flyingKings: false,
  });
});

test.each([
  [{ variant: 'chess' }, 'unknown_variant', 'The variants are '],
  [{ flyingKings: true }, 'invalid_options', 'has no option "flyingKings"'],
  [{ variant: 'co-toan', pointsToWin: 7 }, 'invalid_options', '10, 15 or 20, or 0 for no target'],
  [{ fen: 'B:W21,21:B1' }, 'invalid_request', 'fen: two pieces are on 21'],
  [{ moves: '11-15 e4' }, 'illegal_move', 'moves: ply 2: "e4" is not a move'],
  [{ moves: '11-15 22-18 9-13' }, 'capture_required', 'ply 3: a capture is compulsory: 15x22'],
])("%j gets the rules' own refusal", (request, code, words) => {
  expect(american(request).refusal).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});
