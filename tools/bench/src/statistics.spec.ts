import { median, quantile } from './statistics.js';

test('the median orders by value, and splits the middle two', () => {
  expect(median([10_000, 900, 9_000])).toBe(9_000);
  expect(median([4, 1, 3, 2])).toBe(2.5);
});

test('a quantile is the value that a share of the others lie below', () => {
  const descending = Array.from({ length: 101 }, (_, index) => 100 - index);
  expect(quantile(descending, 0.99)).toBe(99);
});

test('no values have no median', () => {
  expect(() => median([])).toThrow('Nothing was measured.');
});
