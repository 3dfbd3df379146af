import { LEVELS } from '../index.js';
import { after, choices, choose, fromFen, WIN } from '../thinking.fixture.js';

const coToan = (fen, pointsToWin = 15) => fromFen('co-toan', fen, { pointsToWin });

const winningMoves = (position) =>
  position.legalMoves().filter((move) => after(position, move).outcome?.winner);

describe.each(LEVELS)('%s', (level) => {
  test('takes the 0 rather than a 9', () => {
    const position = coToan('R:R0e2,5e4,3e5,2a1,1a2:B0e10,9a4,1i11:0-0');
    expect(position.legalMoves()).toContain('a1xa4');
    expect(new Set(choices(position, { level }))).toEqual(new Set(['e4xe10']));
  });

  test('saves its 0 rather than take a 9', () => {
    const position = coToan('R:R0e2,2a1,1a2,4c4:B0e10,5e8,3e7,9a4:0-0');
    expect(position.legalMoves()).toContain('a1xa4');
    for (const move of choices(position, { level }))
      expect(winningMoves(after(position, move))).toEqual([]);
  });
});

test('a capture that reaches the target is played, and without a target it is not', () => {
  // The 9 that takes the 1 is taken in turn.
  const fen = 'R:R0e2,9a1,1a2,2d2,3f2:B0e10,1a11,5d11,3c11:14-0';
  expect(choose(coToan(fen))).toMatchObject({ move: 'a1xa11', score: WIN - 1 });
  expect(choices(coToan(fen, null), { movetimeMs: 20 })).not.toContain('a1xa11');
});

test("a piece whose loss would reach the opponent's target is saved", () => {
  const position = coToan('R:R0e2,1a1,5h1,3h2:B0e10,2a4,1a3,9h7:0-14');
  expect(position.legalMoves()).toContain('h1xh7');
  for (const move of choices(position, { movetimeMs: 20 }))
    expect(winningMoves(after(position, move))).toEqual([]);
});

test('a win in three plies is found', () => {
  const { move, score } = choose(coToan('R:R0e2,5a4,3e5:B0e10,1i11:0-0'));
  expect(score).toBe(WIN - 3);
  expect(after(coToan('R:R0e2,5a4,3e5:B0e10,1i11:0-0'), move).outcome).toBeNull();
});
