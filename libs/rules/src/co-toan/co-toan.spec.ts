import { coToan, drawnCoToan, fromFen, playAll } from '../positions.fixture.js';

const start = coToan.start(coToan.defaultOptions);
const at = (fen, options = {}) => fromFen(coToan, fen, options);

// Depths 1 and 2 are published by nguyenthanhasia/cotoan. Depth 3 is this project's own count.
test.each([1, 87, 7457, 701466].map((leaves, depth) => [depth, leaves]))(
  'perft %i is %i',
  (depth, leaves) => expect(start.perft(depth)).toBe(leaves),
);

test('each side starts with 1 to 9 from its own left, and its 0 on a marked square', () => {
  const drawn = drawnCoToan(`
    b9 b8 b7 b6 b5 b4 b3 b2 b1
    .  .  .  .  b0 .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  r0 .  .  .  .
    r1 r2 r3 r4 r5 r6 r7 r8 r9`);
  expect(start.fen()).toBe(drawn.fen());
  const marked = coToan.board.squares.filter((square) => square.marked);
  expect(marked.map(({ name }) => name)).toEqual(['e2', 'e10']);
});

test('the game carries its inventor’s name and motto', () => {
  expect(coToan.credit).toContain('Vũ Văn Bảy');
  expect(coToan.motto).toBe('THÂN THIỆN – TRÍ TUỆ – SÁNG TẠO');
});

describe('captures', () => {
  /** The sums by which a rear piece on a1, behind a front piece on a2, takes at each distance. */
  function reachOf(rear, front) {
    const reach = {};
    for (let distance = 1; distance <= 9; distance++) {
      const target = `a${2 + distance}`;
      const played = at(`R:R0e2,${rear}a1,${front}a2:B0e10,1${target}:0-0`).play(`a1x${target}`);
      if (played.ok) reach[distance] = played.sums;
    }
    return reach;
  }

  test('5 behind 3 reaches 8, 5, 2 and 1', () =>
    expect(reachOf(5, 3)).toEqual({
      8: ['5+3=8'],
      5: ['5×3=15'],
      2: ['5−3=2', '5 mod 3=2'],
      1: ['5÷3=1'],
    }));

  test('2 behind 1 reaches 1, 2 and 3', () =>
    expect(reachOf(2, 1)).toEqual({ 1: ['2−1=1'], 2: ['2×1=2', '2÷1=2'], 3: ['2+1=3'] }));

  test('1 behind 2 reaches 2 and 3', () =>
    expect(reachOf(1, 2)).toEqual({ 2: ['1×2=2'], 3: ['1+2=3'] }));

  test('8 behind 2 reaches 4 only by the quotient, and nothing by 8+2', () =>
    expect(reachOf(8, 2)).toEqual({ 4: ['8÷2=4'], 6: ['8×2=16', '8−2=6'] }));

  test('9 behind 4 reaches 1 only by the remainder', () =>
    expect(reachOf(9, 4)[1]).toEqual(['9 mod 4=1']));

  test('the 0 may be the front piece, and nothing is divided by it', () => {
    expect(at('R:R0e2,4e1:B0e10,7e6:0-0').play('e1xe6').sums).toEqual(['4+0=4', '4−0=4']);
    expect(at('R:R0e2,4e1:B0e10,7e3:0-0').play('e1xe3').message).toBe(
      '4 behind 0 reaches 4, and e3 is at 1',
    );
  });

  test('the 0 is never the rear piece', () => {
    const position = at('R:R0e2,4e3:B0e10,7e7:0-0');
    expect(position.play('e2xe7').message).toBe('the 0 never moves');
    expect(position.legalMoves()).not.toContain('e2xe7');
  });

  test('the rear piece takes the square and scores the value', () => {
    const played = at('R:R0e2,5b2,3b3:B0e10,7b8,1i11:0-0').play('B2 - B8');
    expect(played).toMatchObject({ move: 'b2xb8', captured: ['b8'], sums: ['5×3=15'] });
    expect(played.position.fen()).toBe('B:R0e2,3b3,5b8:B0e10,1i11:7-0');
    expect(played.position.score()).toEqual({ first: 7, second: 0 });
  });

  test('they go in all eight directions, and are optional', () => {
    const moves = drawnCoToan(`
      .  .  .  .  .  .  .  .  .
      .  .  .  .  b0 .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  b1 .  b2 .  b3 .  .
      .  .  .  r8 r7 r6 .  .  .
      .  .  b4 r5 r9 r2 b5 .  .
      .  .  .  r4 r1 r3 .  .  .
      .  .  b6 .  b7 .  b8 .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  r0 .  .  .  .
      .  .  .  .  .  .  .  .  .`).legalMoves();
    // 9 reaches 1 behind 8, 7, 6, 5, 2 and 4, but not behind 1 or 3.
    expect(moves.filter((move) => move.startsWith('e6')).sort()).toEqual(
      ['c4', 'c6', 'c8', 'e8', 'g6', 'g8'].map((target) => `e6x${target}`),
    );
    expect(at('R:R0e2,2e6,1e5:B0e10,7e4:0-0').legalMoves()).toContain('e6xe4');
    expect(at('R:R0e2,2e6,1f5:B0e10,7g4:0-0').legalMoves()).toContain('e6xg4');
    expect(moves).toContain('d7-c7');
  });

  test.each([
    ['a friend', 'R:R0e2,5b2,3b3,1b6:B0e10,7b8:0-0'],
    ['an enemy', 'R:R0e2,5b2,3b3:B0e10,7b8,1b6:0-0'],
  ])('%s on the line blocks it', (_, fen) =>
    expect(at(fen).play('b2xb8').message).toBe('the line is blocked on b6'),
  );

  test('a line does not wrap round the edge', () =>
    expect(at('R:R0e2,2h5,1i5:B0e10,7a6,8b6:0-0').legalMoves().join()).not.toContain('x'));
});

describe('slides', () => {
  const position = at('R:R0e2,1a1,3c3,2c5:B0e10,7d4:0-0');

  test('piece n goes up to n empty squares in eight directions', () => {
    expect(at('R:R0e2,2e6:B0e10,1a11:0-0').legalMoves()).toHaveLength(16);
    expect(position.play('c3:f3')).toEqual({
      ok: true,
      move: 'c3-f3',
      position: expect.anything(),
    });
  });

  test.each([
    ['c3-g3', 'the 3 moves at most 3 squares'],
    ['a1-a3', 'the 1 moves at most 1 square'],
    ['c3-c6', 'the line is blocked on c5'],
    ['c3-c5', 'c5 is occupied'],
    ['c3-d5', 'a piece moves along a rank, a file or a diagonal'],
    ['c3-c3', 'a piece moves along a rank, a file or a diagonal'],
    ['c3xd4', 'a capture needs a friendly piece directly in front of the one that takes'],
    ['e2-e3', 'the 0 never moves'],
    ['d4-d5', 'red has no piece on d4'],
    ['c3-d3-e3', 'a move names two squares: its start and its end'],
    ['c3-j3', '"j3" is not a square in this game'],
  ])('%s is refused: %s', (text, message) =>
    expect(position.play(text)).toEqual({ ok: false, code: 'illegal_move', message }),
  );
});

describe('points', () => {
  test.each([[{}, 15], ...[10, 15, 20, null].map((pointsToWin) => [{ pointsToWin }, pointsToWin])])(
    '%j settles on a target of %s',
    (options, pointsToWin) =>
      expect(coToan.settleOptions(options)).toEqual({ ok: true, options: { pointsToWin } }),
  );

  test.each([
    { pointsToWin: 0 },
    { pointsToWin: 12 },
    { pointsToWin: '15' },
    { flyingKings: true },
  ])('%j is refused', (options) =>
    expect(coToan.settleOptions(options).code).toBe('invalid_options'),
  );

  const afterTakingSeven = (points, pointsToWin) =>
    playAll(at(`R:R0e2,5b2,3b3:B0e10,7b8,1i11:${points}-0`, { pointsToWin }), ['b2xb8']);

  test.each([10, 15, 20])('reaching or passing %i wins, and one short does not', (target) => {
    const win = { winner: 'first', reason: 'points' };
    expect(afterTakingSeven(target - 8, target).outcome).toBeNull();
    expect(afterTakingSeven(target - 7, target).outcome).toEqual(win);
    expect(afterTakingSeven(target - 6, target).outcome).toEqual(win);
  });

  test('with no target, no score wins', () =>
    expect(afterTakingSeven(37, null).outcome).toBeNull());
});

describe('FEN', () => {
  test('case, spaces and order are free', () =>
    expect(at(' b : b7E8, 0e10 : r5e4,0e2 : 3-12 ').fen()).toBe('B:R0e2,5e4:B0e10,7e8:3-12'));

  test.each([
    ['R:R0e2:B0e10', 'a FEN has 4 fields joined by colons, as in R:R0e2,5e4:B0e10,7e8:0-0'],
    ['W:R0e2:B0e10:0-0', 'the side to move is R or B, not "W"'],
    ['R:R0e2,5j1:B0e10:0-0', '"5J1" is not a digit and a square, such as 5e4'],
    ['R:R0e2,5a1,5a2:B0e10:0-0', 'red has two 5s'],
    ['R:R0e2,5a1:B0e10,4a1:0-0', 'two pieces are on a1'],
    ['R:R0e3:B0e10:0-0', 'the red 0 never leaves e2'],
    ['R:R0e2:B0e10:7', '"7" is not a score, such as 7-0'],
    ['R:R0e2,9a1:B0e10:0-37', 'blue has 37 points, but can have taken only 36'],
    ['R:R0e2:B1a1:0-0', 'red is to move but has already won: the blue 0 is missing'],
    ['R:R0e2:B0e10:15-0', 'red is to move but has already won: the target is 15 points'],
  ])('%s is refused: %s', (fen, message) =>
    expect(coToan.fromFen(fen, {})).toEqual({ ok: false, code: 'invalid_fen', message }),
  );
});
