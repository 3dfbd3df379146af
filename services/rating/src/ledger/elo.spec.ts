import fc from 'fast-check';
import { isProvisional, pointsGained } from './elo.js';

const SEEDED = { seed: 1_200, numRuns: 500 };
const rating = fc.integer({ min: -200, max: 3_200 });
const score = fc.constantFrom(1, 0.5, 0);

test.each([
  [1200, 1200, 1, 16],
  [1200, 1200, 0.5, 0],
  [1200, 1200, 0, -16],
  [1216, 1184, 1, 15],
  [1184, 1216, 1, 17],
  [1600, 1200, 1, 3],
  [1600, 1200, 0.5, -13],
  [1600, 1200, 0, -29],
  [1919, 1200, 1, 1],
  [1920, 1200, 1, 0],
  [1200, 1920, 1, 32],
])('%i against %i, scoring %d, gains %i', (own, opponent, scored, gain) =>
  expect(pointsGained(own, opponent, scored)).toBe(gain),
);

test('the side that a player had makes no difference', () =>
  fc.assert(
    fc.property(rating, rating, score, (one, other, scored) => {
      expect(pointsGained(one, other, scored) + pointsGained(other, one, 1 - scored)).toBe(0);
    }),
    SEEDED,
  ));

test('a win gains 0 to 32 whole points: 16 more than a draw, and 32 more than a loss', () =>
  fc.assert(
    fc.property(rating, rating, (own, opponent) => {
      const [win, draw, loss] = [1, 0.5, 0].map((scored) => pointsGained(own, opponent, scored));
      expect(Number.isInteger(win) && win >= 0 && win <= 32).toBe(true);
      expect([win - draw, win - loss]).toEqual([16, 32]);
    }),
    SEEDED,
  ));

test('a stronger opponent is never worth less', () =>
  fc.assert(
    fc.property(rating, rating, fc.nat(800), score, (own, opponent, more, scored) => {
      const againstWeaker = pointsGained(own, opponent, scored);
      expect(pointsGained(own, opponent + more, scored)).toBeGreaterThanOrEqual(againstWeaker);
    }),
    SEEDED,
  ));

test('a rating is provisional below 10 games', () =>
  expect([1, 9, 10].map(isProvisional)).toEqual([true, true, false]));
