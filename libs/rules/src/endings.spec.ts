import { american, coToan, fromFen, playAll, wander } from './positions.fixture.js';

const twice = (moves) => [...moves, ...moves];

/** The moves of two pieces that take turns, each going round and round its own squares. */
const tours = (first, second, plies) =>
  Array.from({ length: plies }, (_, ply) => {
    const squares = (ply % 2 === 0 ? first : second).split(/\s+/);
    const step = Math.floor(ply / 2);
    return `${squares[step % squares.length]}-${squares[(step + 1) % squares.length]}`;
  });

describe('American checkers', () => {
  const at = (fen) => fromFen(american, fen);
  const shuffle = ['1-5', '32-28', '5-1', '28-32'];

  test('taking the last piece wins, and nothing more is played', () => {
    const end = playAll(at('B:W14:B9'), ['9x18']);
    expect(end.outcome).toEqual({ winner: 'first', reason: 'no_moves' });
    expect(end.legalMoves()).toEqual([]);
    expect(end.play('18-22').message).toBe('the game is over');
  });

  test('a side whose pieces are all blocked loses', () =>
    expect(playAll(at('W:WK27:B28'), ['27-32']).outcome).toEqual({
      winner: 'second',
      reason: 'no_moves',
    }));

  test('the third occurrence draws, and names its plies', () => {
    const before = playAll(at('B:WK32:BK1'), twice(shuffle).slice(0, -1));
    expect(before.outcome).toBeNull();
    const end = playAll(before, ['28-32']);
    expect(end.outcome).toEqual({ winner: null, reason: 'repetition', repeatedPlies: [0, 4, 8] });
    expect(end.legalMoves()).toEqual([]);
  });

  test('occurrences need not be evenly spaced, and count from a man’s move', () => {
    const detour = ['1-6', '32-27', '6-10', '27-23', '10-6', '23-27', '6-1', '27-32'];
    const end = playAll(at('B:WK32,21:BK1,4'), ['4-8', '21-17', ...detour, ...shuffle]);
    expect(end.outcome.repeatedPlies).toEqual([2, 10, 14]);
  });

  test('one line of play does not count in another', () => {
    const once = playAll(at('B:WK32:BK1'), shuffle);
    expect(playAll(once, shuffle).outcome.reason).toBe('repetition');
    expect(playAll(once, shuffle.slice(0, 2)).outcome).toBeNull();
  });

  // Each king laps its own end of the board. The laps differ in length, so nothing comes thrice.
  const laps = (plies) =>
    tours('1 6 2 7 3 8 11 15 10 14 9 5', '32 27 31 26 30 25 29 25 30 26 31 27 24 28', plies);

  test('80 quiet plies draw', () => {
    const start = at('B:WK32:BK1');
    expect(playAll(start, laps(79)).drawCounter()).toEqual({ rule: 'quiet_plies', pliesLeft: 1 });
    expect(playAll(start, laps(80)).outcome).toEqual({ winner: null, reason: 'quiet_plies' });
  });

  test('a win on the 80th such ply comes before the draw', () => {
    // White's king paces its corner, and is shut in on 29 when Black's kings come to 22 and 25.
    const lap = '9 5 1 6 2 7 3 8 11 16 20 24 27 23 19 15 10 14 17 13';
    const moves = [...tours('29 25', lap, 77), '17-22', '25-29'];
    const before = playAll(at('W:WK29:BK9,18,21,K30'), moves);
    expect(before.drawCounter()).toEqual({ rule: 'quiet_plies', pliesLeft: 1 });
    expect(playAll(before, ['30-26']).outcome).toEqual({ winner: null, reason: 'quiet_plies' });
    expect(playAll(before, ['30-25']).outcome).toEqual({ winner: 'first', reason: 'no_moves' });
  });

  test('a man’s move starts the count again', () => {
    const position = playAll(at('B:WK32,21:BK1'), [...laps(79), '21-17']);
    expect(position.outcome).toBeNull();
    expect(position.drawCounter()).toEqual({ rule: 'quiet_plies', pliesLeft: 80 });
  });

  test('a king’s capture starts the count again', () =>
    expect(playAll(at('B:WK14,K32:BK5'), ['5-9', '14x5']).drawCounter().pliesLeft).toBe(80));
});

describe('Cờ toán', () => {
  const at = (fen, options = {}) => fromFen(coToan, fen, options);

  test('taking the 0 wins outright, whatever the score', () => {
    const end = playAll(at('R:R0e2,2e6,1e7:B0e10,9a11:0-14'), ['e6xe10']);
    expect(end.outcome).toEqual({ winner: 'first', reason: 'zero_captured' });
    expect(end.perft(1)).toBe(0);
    expect(end.play('a11-a10').message).toBe('the game is over');
  });

  test('a side left with only its 0 has no move, and loses', () =>
    expect(playAll(at('B:R0e2,1a1:B0e10,2a3,1a2:0-0'), ['a3xa1']).outcome).toEqual({
      winner: 'second',
      reason: 'no_moves',
    }));

  test('the third occurrence draws', () =>
    expect(
      playAll(coToan.start({}), twice(['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11'])).outcome,
    ).toEqual({ winner: null, reason: 'repetition', repeatedPlies: [0, 4, 8] }));

  test('the same placement with the other side to move is another position', () => {
    const loseATempo = ['b1-b2', 'a11-a10', 'b2-b3', 'a10-a11', 'b3-b1'];
    const blueShuffle = ['a11-a10', 'b1-b2', 'a10-a11', 'b2-b1'];
    const third = playAll(coToan.start({}), [...loseATempo, ...blueShuffle]);
    expect(third.outcome).toBeNull();
    expect(playAll(third, blueShuffle).outcome.repeatedPlies).toEqual([5, 9, 13]);
  });

  test('100 plies without a capture draw', () => {
    const end = wander(coToan.start({}), Infinity);
    expect([end.ply, end.outcome]).toEqual([100, { winner: null, reason: 'quiet_plies' }]);
  });

  test('a win on the 100th such ply comes before the draw', () => {
    // Red's 1 is shut in on a1 when Blue's 9 comes to b2, beside the 7 and the 8.
    const red = `f1 g2 h2 i2 h3 g2 h3 h2 h3 g3 f3 e4 d5 c5 b6 b5 c6 d6 c6 c7 b6 a5 a6 b7 b6 a5 b4
      c3 d2 c1 c2 d1 c2 b2 b3 b4 c5 d4 c3 d2 c3 b3 b2 c1 c2 b2 c2 b2 c2 b2 a1`;
    const blue = `c7 c8 d9 f7 b7 d7 a10 a8 b8 d6 g6 e6 f6 c3 i3 f6 d4 d2 d4 b4 a3 c1 c5 e7 c5 f8
      e9 c11 f8 f3 f11 h9 h5 h7 g8 e6 b3 g8 g6 d6 d11 h11 g10 g7 f8 c11 c9 g5 g7 c3`;
    const before = playAll(at('R:R0e2,1f1:B0e10,7a2,8b1,9c7:0-0'), tours(red, blue, 99));
    expect(before.drawCounter()).toEqual({ rule: 'quiet_plies', pliesLeft: 1 });
    expect(playAll(before, ['c3-b2']).outcome).toEqual({ winner: 'second', reason: 'no_moves' });
  });

  test('400 plies draw', () => {
    const nearDraw = (position) => position.drawCounter().pliesLeft < 50;
    const start = coToan.start({ pointsToWin: null });
    expect(wander(start, 399, nearDraw).drawCounter().pliesLeft).toBe(1);
    const end = wander(start, Infinity, nearDraw);
    expect([end.ply, end.outcome]).toEqual([400, { winner: null, reason: 'ply_limit' }]);
  });
});
