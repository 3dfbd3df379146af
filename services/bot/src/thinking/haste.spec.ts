import { movetimeFor } from './haste.js';

test.each([
  [1, 1, undefined],
  [3, 1, undefined],
  [4, 1, 750],
  [12, 4, undefined],
  [30, 1, 100],
  [10_000, 1, 50],
])('%i games on %i threads get %s ms each', (waiting, threads, ms) =>
  expect(movetimeFor(waiting, threads)).toBe(ms),
);
