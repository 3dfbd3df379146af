import { findVariant } from '@crownhead/rules';
import {
  CO_TOAN,
  EXAMPLES,
  MOVE_DIAGRAM,
  POINTS_TARGETS,
  QUIET_MOVES,
  sumsOf,
} from './co-toan-facts.js';

const coToan = findVariant(CO_TOAN);
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function at(red, blue) {
  const read = coToan.fromFen(`R:R${red}:B${blue}:0-0`, {});
  expect(read).toMatchObject({ ok: true });
  return read.position;
}

function positionOf({ pieces }) {
  const list = (of) =>
    pieces.filter(({ side }) => side === of).map(({ value, square }) => value + square);
  return at(list('first'), list('second'));
}

test('every pair has the sums that the rules list, at every distance', () => {
  for (const rear of DIGITS.slice(1))
    for (const front of DIGITS.filter((value) => value !== rear))
      for (const distance of DIGITS.slice(1)) {
        // The 0 stands on e2, and is aimed over on the file that ends with the enemy's.
        const file = front === 0 ? 'e' : 'a';
        const target = `${file}${2 + distance}`;
        const position = at(
          `0e2,${rear}${file}1${front === 0 ? '' : `,${front}a2`}`,
          target === 'e10' ? '0e10,1i11' : `0e10,1${target}`,
        );
        const stated = sumsOf(rear, front).filter((sum) => sum.distance === distance);
        const isBehindZero = target === 'e11';
        expect(position.play(`${file}1x${target}`).sums ?? []).toEqual(
          isBehindZero ? [] : stated.map(({ text }) => text),
        );
      }
});

test('the diagram of moves marks just where the piece can go', () =>
  expect(positionOf(MOVE_DIAGRAM).legalMoves().sort()).toEqual(
    MOVE_DIAGRAM.marks.map((square) => `e6-${square}`).sort(),
  ));

describe.each(EXAMPLES)('$rear behind $front', ({ rear, front, capture, diagram }) => {
  test('has the one capture that its caption gives', () =>
    expect(
      positionOf(diagram)
        .legalMoves()
        .filter((move) => move.includes('x')),
    ).toEqual([capture]));

  test('marks the squares that its sums name', () => {
    const { squares } = coToan.board;
    const [from, through] = [rear, front].map((value) => {
      const { square } = diagram.pieces.find((p) => p.side === 'first' && p.value === value);
      return squares.find(({ name }) => name === square);
    });
    const away = (distance) => (square) =>
      ['column', 'row'].every(
        (axis) => square[axis] === through[axis] + distance * (through[axis] - from[axis]),
      );
    const named = sumsOf(rear, front)
      .filter(({ distance }) => distance > 0)
      .map(({ distance }) => squares.find(away(distance)).name);
    expect(new Set(diagram.marks)).toEqual(new Set(named));
  });
});

test('the examples end as their texts say', () => {
  const [allSums, blocked, zero] = EXAMPLES.map(({ diagram, capture }) =>
    positionOf(diagram).play(capture),
  );
  expect([allSums.sums, allSums.position.score().first]).toEqual([['5×3=15'], 7]);
  expect([blocked.sums, blocked.position.score().first]).toEqual([['4+9=13'], 1]);
  expect(zero.sums).toEqual(['8×2=16', '8−2=6']);
  expect(zero.position.outcome).toEqual({ winner: 'first', reason: 'zero_captured' });
});

test('the points targets and the quiet limit are as stated', () => {
  const targets = Array.from({ length: 46 }, (_, points) => points);
  expect(targets.filter((pointsToWin) => coToan.settleOptions({ pointsToWin }).ok)).toEqual(
    POINTS_TARGETS,
  );
  expect(coToan.settleOptions({ pointsToWin: null }).ok).toBe(true);
  expect(coToan.start({}).drawCounter()).toEqual({
    rule: 'quiet_plies',
    pliesLeft: 2 * QUIET_MOVES,
  });
});
