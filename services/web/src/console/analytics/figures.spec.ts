import { duration, percent, percentOf, timeBand, wholeBand } from './figures.js';

test.each([
  [null, '–'],
  [1_250, '1.3 s'],
  [59_990, '1 min 0 s'],
  [119_600, '2 min 0 s'],
  [3_599_900, '1 h 0 min'],
  [5_400_000, '1 h 30 min'],
])('%s ms is %s', (ms, text) => expect(duration(ms)).toBe(text));

test('a share of nothing is not 0%', () => {
  expect([percent(percentOf(0, 0)), percent(percentOf(0, 3))]).toEqual(['–', '0%']);
});

test('a band of whole numbers is named without the value that ends it', () => {
  expect(wholeBand({ from: 1200, below: 1300 })).toBe('1200–1299');
  expect(wholeBand({ from: 200, below: null })).toBe('200+');
  expect(timeBand({ from: 60_000, below: 120_000 }, 60_000)).toBe('1–2');
});
