import { after, choices, choose, fromFen } from './thinking.fixture.js';

const MANY_SEEDS = Array.from({ length: 60 }, (_, seed) => seed + 1);
const shareOf = (moves, isCounted) => moves.filter(isCounted).length / moves.length;

test('easy leaves a man to be taken now and then, and normal never does', () => {
  const position = fromFen('american', 'B:W22,23,30,31:B2,3,14,15');
  const losesMan = (move) => after(position, move).mustCapture().length > 0;
  const easy = shareOf(choices(position, { level: 'easy' }, MANY_SEEDS), losesMan);
  expect(easy).toBeGreaterThan(0);
  expect(easy).toBeLessThan(0.2);
  expect(shareOf(choices(position, { level: 'normal' }), losesMan)).toBe(0);
});

test('easy takes the larger of two captures', () => {
  const position = fromFen('american', 'B:W6,15,16,32:B1,12');
  expect(new Set(choices(position, { level: 'easy' }, MANY_SEEDS))).toEqual(new Set(['1x10x19']));
});

test('normal looks no further when it has more time, and hard does', () => {
  const position = fromFen('american', 'B:W21-32:B1-12');
  const depths = (level) =>
    [100, 400].map((movetimeMs) => choose(position, { level, movetimeMs }).depth);
  const [normal, slowNormal] = depths('normal');
  const [hard, slowHard] = depths('hard');
  expect(slowNormal).toBe(normal);
  expect(hard).toBeGreaterThan(normal);
  expect(slowHard).toBeGreaterThan(hard);
});
