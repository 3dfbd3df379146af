import { BUDGETS } from '@crownhead/contracts';
import { jest } from '@jest/globals';

// The whole library would bring in Fastify, which Jest cannot load.
jest.unstable_mockModule('@crownhead/service', () => ({ SETTINGS: Symbol('Settings') }));
const { RateLimits } = await import('./rate-limits.js');

const an = { playerId: 'an', address: '192.0.2.1' };

function spent(budget, caller, setting = 'on') {
  const limits = new RateLimits({ CROWNHEAD_RATE_LIMITS: setting });
  const answers = Array.from({ length: BUDGETS[budget].requests }, () =>
    limits.spend(budget, caller, 0),
  );
  expect(answers.filter(Boolean)).toEqual([]);
  return limits;
}

test.each(Object.entries(BUDGETS))(
  '%s are refused past the budget, until the window ends',
  (budget, { windowSeconds }) => {
    const limits = spent(budget, an);
    expect(limits.spend(budget, an, 0).refusal).toMatchObject({
      code: 'rate_limited',
      retryAfterSeconds: windowSeconds,
    });
    expect(limits.spend(budget, an, windowSeconds * 1_000 - 1).refusal.retryAfterSeconds).toBe(1);
    expect(limits.spend(budget, an, windowSeconds * 1_000)).toBeUndefined();
  },
);

test('moves have a budget of their own', () =>
  expect(spent('reads', an).spend('moves', an, 0)).toBeUndefined());

test('a player is counted wherever they are, and apart from their neighbours', () => {
  const limits = spent('moves', an);
  expect(limits.spend('moves', { ...an, address: '192.0.2.2' }, 0)).toBeDefined();
  expect(limits.spend('moves', { ...an, playerId: 'binh' }, 0)).toBeUndefined();
});

test('a caller with no token is counted by address', () => {
  const stranger = { ...an, playerId: null };
  const limits = spent('reads', stranger);
  expect(limits.spend('reads', stranger, 0)).toBeDefined();
  expect(limits.spend('reads', { ...stranger, address: '192.0.2.2' }, 0)).toBeUndefined();
});

test('a new guest’s token buys no more guests', () =>
  expect(spent('sessions', an).spend('sessions', { ...an, playerId: 'binh' }, 0)).toBeDefined());

test('limits can be switched off', () =>
  expect(spent('moves', an, 'off').spend('moves', an, 0)).toBeUndefined());
