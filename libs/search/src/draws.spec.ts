import { findVariant, opponentOf } from '@crownhead/rules';
import { acceptsDraw } from './index.js';
import { after, choices, choose, fromFen, playOut, seeded, thinking } from './thinking.fixture.js';

const QUICK = { movetimeMs: 20 };

/** Kings step about at random, out of reach of capture, until so many plies are left. */
function markTime(start, pliesLeft) {
  const random = seeded(1);
  const seen = new Set([start.fen()]);
  let position = start;
  while (position.drawCounter().pliesLeft > pliesLeft) {
    const left = position.drawCounter().pliesLeft;
    const options = position
      .legalMoves()
      .map((move) => after(position, move))
      .filter((next) => next.drawCounter().pliesLeft === left - 1 && !seen.has(next.fen()))
      .filter((next) => next.legalMoves().every((move) => !move.includes('x')));
    position = options[Math.floor(random() * options.length)];
    seen.add(position.fen());
  }
  return position;
}

describe('repetition', () => {
  test('the side that is ahead leaves its favourite move when that would draw', () => {
    const fen = 'B:WK32,21:BK1,2,3,12';
    const start = fromFen('american', 'W:WK32,21:BK6,2,3,12');
    expect(choices(fromFen('american', fen), QUICK)).toContain('1-6');
    const round = ['32-28', '6-1', '28-32', '1-6'];
    const position = after(start, ...round, ...round.slice(0, -1));
    expect(position.fen()).toBe(fromFen('american', fen).fen());
    expect(choices(position, QUICK)).not.toContain('1-6');
  });

  test.each([
    ['american', 'B:WK32,21:BK6,2,3,4,12', ['6-1', '32-28', '1-6', '28-32']],
    ['co-toan', 'R:R0e2,9a1,8b1,7c1:B0e10,1i11:20-0', ['a1-a2', 'i11-i10', 'a2-a1', 'i10-i11']],
  ])('the side that is lost in %s repeats', (id, fen, round) => {
    const options = id === 'co-toan' ? { pointsToWin: null } : {};
    const position = after(fromFen(id, fen, options), ...round, ...round.slice(0, -1));
    expect(choose(position, QUICK)).toMatchObject({ move: round.at(-1), score: 0 });
  });
});

describe('the last quiet ply', () => {
  const kingsAndMen = 'WK31,K32,21:BK1,K2,K3,K4,5';

  test('the side that is ahead moves a man', () => {
    const position = markTime(fromFen('american', `W:${kingsAndMen}`), 1);
    for (const move of choices(position, QUICK)) expect(after(position, move).outcome).toBeNull();
  });

  test('the side that is behind moves a king', () => {
    const position = markTime(fromFen('american', `B:${kingsAndMen}`), 1);
    expect(after(position, choose(position, QUICK).move).outcome.reason).toBe('quiet_plies');
  });
});

test('a lead is worth nothing when the limit on an ending will fall first', () => {
  const start = fromFen('international', 'W:WK47,K48:BK5');
  const position = markTime(start, 2);
  expect(position.drawCounter().rule).toBe('ending_limit');
  expect(choose(start, QUICK).score).toBeGreaterThan(0);
  expect(choose(position).score).toBe(0);
});

describe('a lone king', () => {
  test.each([
    ['american', 'B:WK32:BK1,K2', 'normal', 33],
    ['thai', 'B:WK1:BK30,K31', 'hard', 3],
  ])('is caught in %s from %s by %s, in at most %i plies', (id, fen, level, plies) => {
    let position = fromFen(id, fen);
    // The first move has time to solve the ending, and after it the defence is perfect too.
    position = after(position, choose(position, { level, movetimeMs: 100_000 }).move);
    position = playOut(position, { level, movetimeMs: 5 });
    expect(position.outcome).toEqual({ winner: 'first', reason: 'no_moves' });
    expect(position.ply).toBeLessThanOrEqual(plies);
  });

  test('holds the long diagonal against three', () => {
    const { outcome } = playOut(fromFen('russian', 'W:WKc1,Ke1,Kg1:BKh8'), { movetimeMs: 10 });
    expect(outcome).toEqual({ winner: null, reason: 'ending_limit' });
  });
});

describe('an offer of a draw', () => {
  const answers = (position) =>
    [position.turn, opponentOf(position.turn)].map((side) =>
      acceptsDraw(position, side, thinking()),
    );

  test('is refused in the opening', () =>
    expect(answers(findVariant('american').start({}))).toEqual([false, false]));

  test('is taken by both sides of a level ending', () =>
    expect(answers(markTime(fromFen('american', 'B:WK31,K32:BK1,K2'), 50))).toEqual([true, true]));

  test.each([
    [50, [false, true]],
    [49, [true, false]],
  ])('is taken only by the side that is behind, with %i plies left', (pliesLeft, expected) => {
    const start = fromFen('american', 'B:WK31,K32:BK1,K2,K3,K4');
    expect(answers(markTime(start, pliesLeft))).toEqual(expected);
  });
});
