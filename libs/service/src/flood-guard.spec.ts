import { jest } from '@jest/globals';
import { FloodGuard } from './flood-guard.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a flood is cut to 100 lines in 10 s, is counted, and silences no other source', () => {
  const told = [];
  const guard = new FloodGuard((...leftOut) => told.push(leftOut));
  const admitted = Array.from({ length: 5_000 }, () => guard.admits('Requests'));
  expect(admitted.filter(Boolean)).toHaveLength(100);
  expect(guard.admits('Postgres')).toBe(true);

  jest.advanceTimersByTime(10_000);
  expect(told).toEqual([['Requests', 4_900]]);
  expect(guard.admits('Requests')).toBe(true);
});
