import { leavesPerSecond } from './measure.js';

const known = { depth: 3, leaves: 302 };

test('a small tree is counted until a second has passed', () => {
  let nowMs = 1_000;
  const perft = () => ((nowMs += 400), 302);
  expect(leavesPerSecond({ name: 'quick', perft }, known, () => nowMs)).toBeCloseTo(755);
  expect(nowMs).toBe(2_200);
});

test('a wrong count is an error, and not a speed', () =>
  expect(() => leavesPerSecond({ name: 'wrong', perft: () => 301 }, known)).toThrow(
    'wrong has 301 leaves at depth 3, and should have 302.',
  ));
