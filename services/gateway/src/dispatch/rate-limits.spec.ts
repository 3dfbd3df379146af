import { BUDGETS } from '@crownhead/contracts';
import { MemoryStore } from '@crownhead/live';
import { jest } from '@jest/globals';

// The whole library would bring in Fastify, which Jest cannot load.
jest.unstable_mockModule('@crownhead/service', () => ({ SETTINGS: Symbol('Settings') }));
const { BUDGETS_PER_ADDRESS, HEEDLESS_REFUSALS, RateLimits } = await import('./rate-limits.js');

const an = { playerId: 'an', address: '192.0.2.1' };
const strangerAt = (address) => ({ playerId: null, address });

let live;
beforeEach(() => {
  jest.useFakeTimers({ now: Date.UTC(2030, 0, 1) });
  live = new MemoryStore();
});
afterEach(() => jest.useRealTimers());

const gateway = (setting = 'on') => new RateLimits({ CROWNHEAD_RATE_LIMITS: setting }, live);

function spent(budget, caller, setting = 'on') {
  const limits = gateway(setting);
  const answers = Array.from({ length: BUDGETS[budget].requests }, () =>
    limits.spend(budget, caller),
  );
  expect(answers.filter(Boolean)).toEqual([]);
  return limits;
}

test.each(Object.entries(BUDGETS))(
  '%s are refused past the budget, on every gateway, until the window ends',
  (budget, { windowSeconds }) => {
    const both = [gateway(), spent(budget, an)];
    const waits = () => both.map((limits) => limits.spend(budget, an)?.refusal.retryAfterSeconds);
    jest.advanceTimersByTime(0);
    expect(waits()).toEqual([windowSeconds, windowSeconds]);
    jest.advanceTimersByTime(windowSeconds * 1_000 - 1);
    expect(waits()).toEqual([1, 1]);
    jest.advanceTimersByTime(1);
    expect(waits()).toEqual([undefined, undefined]);
  },
);

test('requests spread over gateways get the budget, and at most 2% more for each', () => {
  const gateways = [gateway(), gateway(), gateway()];
  const { requests } = BUDGETS.moves;
  let allowed = 0;
  for (let sent = 0; sent < 3 * requests; sent++) {
    if (!gateways[sent % 3].spend('moves', an)) allowed++;
    jest.advanceTimersByTime(0);
  }
  expect(allowed).toBeGreaterThanOrEqual(requests);
  expect(allowed).toBeLessThanOrEqual(requests * 1.06);
});

test('moves have a budget of their own', () =>
  expect(spent('reads', an).spend('moves', an)).toBeUndefined());

test('a player is counted wherever they are, and apart from their neighbours', () => {
  const limits = spent('moves', an);
  expect(limits.spend('moves', { ...an, address: '192.0.2.2' })).toBeDefined();
  expect(limits.spend('moves', { ...an, playerId: 'binh' })).toBeUndefined();
});

test("a socket whose credential has lapsed spends its address's budget, not its player's", () => {
  const limits = spent('reads', { ...an, credential: { lapse: { ok: false } } });
  expect(limits.spend('reads', { ...an, credential: {} })).toBeUndefined();
  expect(limits.spend('reads', strangerAt(an.address))).toBeDefined();
});

test.each([
  ['192.0.2.1', '192.0.2.1', '192.0.2.2'],
  ['192.0.2.1', '::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ['192.0.2.1:50001', '192.0.2.1:50002', '192.0.2.2:50001'],
  ['[2001:db8:0:1::1]:50001', '2001:db8:0:1::2', '[2001:db8:0:2::1]:50001'],
  ['2001:db8:0:1::1', '2001:0DB8:0:1:ffff::2', '2001:db8:0:2::1'],
])('with no token, %s is counted with %s, and apart from %s', (address, same, other) => {
  const limits = spent('reads', strangerAt(address));
  expect(limits.spend('reads', strangerAt(same))).toBeDefined();
  expect(limits.spend('reads', strangerAt(other))).toBeUndefined();
});

test('500 guests behind one address can arrive and play within a window', () => {
  const limits = gateway();
  const answers = Array.from({ length: 500 }, (_, index) => [
    ...['sessions', 'reads', 'reads'].map((budget) => limits.spend(budget, strangerAt(an.address))),
    ...Array.from({ length: 20 }, () => limits.spend('moves', { ...an, playerId: `p${index}` })),
  ]);
  expect(answers.flat().filter(Boolean)).toEqual([]);
});

test('a new guest’s token buys no more guests', () =>
  expect(spent('sessions', an).spend('sessions', { ...an, playerId: 'binh' })).toBeDefined());

test('the players of an address share a few budgets, which are apart from its strangers’', () => {
  const limits = gateway();
  const spendAs = (_, index) => limits.spendShared('writes', { ...an, playerId: `p${index}` });
  const length = BUDGETS_PER_ADDRESS * BUDGETS.writes.requests;
  expect(Array.from({ length }, spendAs).filter(Boolean)).toEqual([]);
  expect(limits.spendShared('writes', an).refusal.code).toBe('rate_limited');
  expect(limits.spendShared('writes', { ...an, address: '192.0.2.2' })).toBeUndefined();
  expect(limits.spend('writes', strangerAt(an.address))).toBeUndefined();
});

test('a caller who goes on past a limit is heedless until its window ends', () => {
  const limits = spent('reads', an);
  for (let refusals = 1; refusals < HEEDLESS_REFUSALS; refusals++) limits.spend('reads', an);
  expect(limits.refusalIfHeedless(an)).toBeUndefined();
  limits.spend('reads', an);
  expect(limits.refusalIfHeedless(an).refusal).toMatchObject({ retryAfterSeconds: 10 });
  expect(limits.refusalIfHeedless({ ...an, playerId: 'binh' })).toBeUndefined();
  jest.advanceTimersByTime(10_000);
  expect(limits.refusalIfHeedless(an)).toBeUndefined();
});

test('limits can be switched off', () =>
  expect(spent('moves', an, 'off').spend('moves', an)).toBeUndefined());
