import { playAll, positionIn } from '../positions.fixture.js';

const kingsOf = (position) => position.pieces().filter(({ kind }) => kind === 'king');
const LONG_DIAGONAL = ['a1', 'b2', 'c3', 'd4', 'e5', 'f6', 'g7', 'h8'];

/**
 * Moves kings until the game ends, with no capture on offer and no position repeated. If `menMove`,
 * a man of the first side moves whenever the quiet plies are running out.
 */
function drift(start, { allows = () => true, menMove = false } = {}) {
  const seen = new Set();
  function from(position) {
    if (position.outcome) return position;
    seen.add(position.fen());
    const { rule, pliesLeft } = position.drawCounter();
    const wantsMan =
      menMove && rule === 'quiet_plies' && pliesLeft <= 2 && position.turn === 'first';
    const kings = kingsOf(position).map(({ square }) => square);
    for (const move of position.legalMoves()) {
      if (kings.includes(move.split('-')[0]) === wantsMan) continue;
      const next = position.play(move).position;
      const isCalm = next.mustCapture().length === 0 && kingsOf(next).length === kings.length;
      const end =
        isCalm && !next.outcome?.winner && !seen.has(next.fen()) && allows(next) && from(next);
      if (end) return end;
    }
    return undefined;
  }
  return from(start);
}

const blackKingIsOnLongDiagonal = (position) =>
  kingsOf(position).some(({ side, square }) => side === 'second' && LONG_DIAGONAL.includes(square));
const onDiagonal = { allows: blackKingIsOnLongDiagonal };
const offDiagonal = { allows: (position) => !blackKingIsOnLongDiagonal(position) };
const ending = (pliesLeft) => ({ rule: 'ending_limit', pliesLeft });
const quiet = (pliesLeft) => ({ rule: 'quiet_plies', pliesLeft });

describe('a limit draws on its last ply', () => {
  test.each([
    ['american', 'B:WK30,K31:BK2,K3', quiet(80)],
    ['international', 'W:WK47,K48:BK2,K3', quiet(50)],
    ['russian', 'W:WKc1,Ke1,g1,h2:BKd8,Kf8,b8,a7', quiet(30)],
    ['brazilian', 'W:WKc1,Ke1,Kg1:BKb8', quiet(40)],
    ['pool', 'B:WK30,K31:BK2,K3', quiet(60)],
    ['spanish', 'W:WK2,K3:BK30,K31', quiet(40)],
    ['thai', 'B:WK2:BK30', quiet(80)],
    ['filipino', 'W:WK30:BK2', quiet(80)],

    ['international', 'W:WK47,K48,K49:BK2', ending(32)],
    ['international', 'W:WK47,48,49:BK2', ending(32)],
    ['international', 'W:WK47:BK2,3', ending(10)],
    ['international', 'B:WK47:BK2', ending(10)],
    ['russian', 'W:WKc1,Ke1,Kg1:BKb8', ending(30), offDiagonal],
    ['russian', 'W:WKc1,Ke1,Kg1,Ka3,h2:BKb8', ending(30)],
    ['russian', 'W:WKc1,e1,g1:BKh8', ending(10), onDiagonal],
    ['russian', 'W:WKc1,Ke1,Kg1:BKh8', ending(10), onDiagonal],
    ['russian', 'W:WKc1,Ke1:BKb8', ending(10)],
    ['brazilian', 'W:WKc1,e1:BKb8', ending(10)],
    ['pool', 'B:WK30:BK1,K2,K3', ending(26)],
    ['spanish', 'W:WK1,K2,K3:BK30', ending(24)],
  ])('%s from %s: %j', (id, fen, counter, ...how) => {
    const start = positionIn(id, fen);
    expect(start.drawCounter()).toEqual(counter);
    const end = drift(start, ...how);
    expect([end.ply, end.outcome]).toEqual([
      counter.pliesLeft,
      { winner: null, reason: counter.rule },
    ]);
  });

  test.each([
    ['W:WKc1,g1:BKd8,b8', 60],
    ['W:WKc1,g1,e1:BKd8,b8', 60],
    ['W:WKc1,g1,e1:BKd8,b8,f8', 120],
    ['W:WKc1,g1,e1,a1:BKd8,b8,f8', 120],
  ])('russian from %s, though men move: %i plies', (fen, plies) => {
    const end = drift(positionIn('russian', fen), { menMove: true });
    expect([end.ply, end.outcome.reason]).toEqual([plies, 'ending_limit']);
  });
});

test.each([
  ['international', 'W:W47,48,49:BK2', 50],
  ['international', 'W:WK47,K48,K49,K50:BK2', 50],
  ['international', 'W:WK47,K48:B2', 50],
  ['russian', 'W:WKa1,e1,g1:BKb8', 30],
  ['pool', 'B:WK30:BK1,K2,3', 60],
  ['pool', 'B:WK30:BK1,K2,K3,K4', 60],
  ['spanish', 'W:WK2,K3,K4:BK32', 40],
])('%s from %s has no ending in sight', (id, fen, plies) =>
  expect(positionIn(id, fen).drawCounter()).toEqual(quiet(plies)),
);

describe('a count', () => {
  const counterAfter = (id, fen, moves) =>
    playAll(positionIn(id, fen), moves.split(' ')).drawCounter();

  test('starts with the crowning that brings its material', () =>
    expect(counterAfter('international', 'W:W7,48,49:BK5', '7-1')).toEqual(ending(32)));

  test('runs on through a man’s move and a crowning', () =>
    expect(counterAfter('international', 'W:W7,K48,49:BK5', '49-44 5-10 7-1')).toEqual(ending(29)));

  test('starts afresh when a capture turns three against one into two against one', () =>
    expect(counterAfter('international', 'W:W33,K48,49:BK5', '33-28 5x32')).toEqual(ending(10)));

  test('runs on when two against one becomes one against one', () =>
    expect(counterAfter('international', 'W:W33,K49:BK5', '33-28 5x46')).toEqual(ending(8)));

  test('is dropped when the stronger side loses its only king', () =>
    expect(counterAfter('international', 'W:WK33,49:BK5', '33-28 5x46')).toEqual(quiet(50)));

  test('on the Russian long diagonal lapses when the lone king leaves, while the other runs on', () => {
    const fen = 'B:WKc1,Ke1,Kg1:BKg7';
    expect(counterAfter('russian', fen, 'g7-f8 g1-h2')).toEqual(ending(28));
    expect(counterAfter('russian', fen, 'g7-f8 g1-h2 f8-g7')).toEqual(ending(10));
  });

  test('in Spanish begins when the long diagonal is taken, and outlasts leaving it', () => {
    const fen = 'W:WK2,K3,K4:BK29';
    expect(counterAfter('spanish', fen, '2-5')).toEqual(ending(24));
    expect(counterAfter('spanish', fen, '2-5 29-25 5-2')).toEqual(ending(22));
  });

  test('of unchanged material starts afresh with a crowning', () => {
    const crowned = playAll(positionIn('russian', 'W:WKc1,g1,a7:BKh4,d8'), [
      'c1-a3',
      'h4-g5',
      'a7-b8',
    ]);
    expect(drift(crowned, { menMove: true }).ply).toBe(63);
  });

  test('of unchanged material starts afresh with a capture', () => {
    const taken = playAll(positionIn('russian', 'W:WKc1,g1,e1:BKb8,h6'), [
      'g1-f2',
      'h6-g5',
      'c1xh6',
    ]);
    expect(drift(taken, { menMove: true, ...offDiagonal }).ply).toBe(63);
  });
});

test('a win on an ending’s last ply comes before the draw', () => {
  const moves = 'c1-d2 h8-g7 d2-e1 g7-f6 e1-f2 f6-e5 f2-g1 e5-c3 g1-d4'.split(' ');
  const before = playAll(positionIn('brazilian', 'W:WKc1:BKh8'), moves);
  expect(before.drawCounter()).toEqual(ending(1));
  expect(playAll(before, ['c3xe5']).outcome).toEqual({ winner: 'second', reason: 'no_moves' });
});
