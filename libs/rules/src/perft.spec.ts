import { existsSync, readFileSync } from 'node:fs';
import { findVariant, variants } from './index.js';
import { fromFen } from './positions.fixture.js';

const SHARED_SERIES = new URL('../../../../shared/data/perft.json', import.meta.url);
const MOST_LEAVES = 7_000_000;

// The draughts counts are Rein Halbersma's (rhalbersma/dctl), and Filipino's are Brazilian's by
// symmetry. Cờ toán's first two are published (nguyenthanhasia/cotoan), and its third is our own.
const OPENINGS = [
  ['american', [7, 49, 302, 1469, 7361, 36768, 179740, 845931]],
  ['brazilian', [7, 49, 302, 1469, 7473, 37628, 187302, 907830]],
  ['russian', [7, 49, 302, 1469, 7482, 37986, 190146, 929899]],
  ['pool', [7, 49, 302, 1469, 7482, 37986, 190146, 929896]],
  ['spanish', [7, 49, 302, 1469, 7361, 36473, 177532, 828783]],
  ['thai', [7, 49, 392, 3136, 26592, 218695, 1820189]],
  ['international', [9, 81, 658, 4265, 27117, 167140, 1049442]],
  ['filipino', [7, 49, 302, 1469, 7473, 37628, 187302, 907830]],
  ['co-toan', [87, 7457, 701466]],
];

const countsOf = (position, known) => known.map((_, ply) => position.perft(ply + 1));

test('every variant has its opening counted', () =>
  expect(OPENINGS.map(([id]) => id).sort()).toEqual(variants.map(({ id }) => id).sort()));

test.each(OPENINGS)('%s from the opening', (id, counts) => {
  const start = findVariant(id).start({});
  expect(start.perft(0)).toBe(1);
  expect(countsOf(start, counts)).toEqual(counts);
});

if (existsSync(SHARED_SERIES)) {
  const { series } = JSON.parse(readFileSync(SHARED_SERIES, 'utf8'));
  test.each(series)('$variant from $fen', ({ variant: id, fen, counts }) => {
    const variant = findVariant(id);
    const known = counts.filter((leaves) => leaves <= MOST_LEAVES);
    expect(countsOf(fen ? fromFen(variant, fen) : variant.start({}), known)).toEqual(known);
  });
} else {
  console.warn('../shared/data/perft.json is absent, so its series are skipped.');
  test.skip('the series of ../shared/data/perft.json', () => {});
}
