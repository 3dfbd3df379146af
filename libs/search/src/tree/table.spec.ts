import { WIN } from './scores.js';
import { AT_LEAST, EXACT, MISSING, Table } from './table.js';

const table = new Table();
beforeEach(() => table.forget());

function stored({ score = -120, depth = 6, pliesLeft = 80 } = {}) {
  table.store(5, 77, 0x8283, score, EXACT, depth, pliesLeft);
  return table.find(5, 77);
}

test('a result is kept until the next search', () => {
  const entry = stored();
  expect([table.move(entry), table.score(entry, 9)]).toEqual([0x8283, -120]);
  expect(table.find(5, 78)).toBe(MISSING);
  table.forget();
  expect(table.find(5, 77)).toBe(MISSING);
});

test('a win is counted from the root that reads it', () =>
  expect(table.score(stored({ score: WIN - 3 }), 4)).toBe(WIN - 7));

test('shallow results do not push out a deep one', () => {
  stored();
  for (const check of [1, 2]) table.store(5, check, 1, 0, AT_LEAST, 1, 80);
  expect([77, 1, 2].map((check) => table.find(5, check) !== MISSING)).toEqual([true, false, true]);
});

test.each([
  ['as deep, far from a draw', {}, 6, 40, EXACT],
  ['too shallow', {}, 7, 80, 0],
  ['found far from a draw that is now near', {}, 4, 5, 0],
  ['found near a draw that is now far', { pliesLeft: 3 }, 4, 80, 0],
  ['found as near a draw', { pliesLeft: 3 }, 4, 3, EXACT],
  ['a win that the draw would forestall', { score: WIN - 11 }, 4, 10, 0],
])('a result that is %s', (_, then, depth, pliesLeft, bound) =>
  expect(table.bound(stored(then), depth, pliesLeft)).toBe(bound),
);
