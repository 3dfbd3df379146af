import fc from 'fast-check';
import { nextTurnInMs, pair } from './pairing.js';

const SEEDED = { seed: 5, numRuns: 300 };

const ticket = (playerId, fields = {}) => ({
  playerId,
  pool: 'pool',
  rated: true,
  rating: 1200,
  avoidId: null,
  waitedMs: 0,
  silentMs: 0,
  due: true,
  ...fields,
});
const idsOf = (tickets) => tickets.map(({ playerId }) => playerId);
const pairsOf = (...list) => pair(list).pairs.map((both) => idsOf(both).join('+'));

test.each([
  [0, 100],
  [2_999, 100],
  [3_000, 200],
  [6_000, 400],
  [15_000, 800],
  [39_999, 800],
])('after %i ms each, a gap of %i points is fair, and no more', (waitedMs, gap) => {
  const patient = ticket('a', { waitedMs: 600_000 });
  expect(pairsOf(patient, ticket('b', { waitedMs, rating: 1200 + gap }))).toEqual(['a+b']);
  expect(pairsOf(patient, ticket('b', { waitedMs, rating: 1200 - gap - 1 }))).toEqual([]);
});

test('the longest waiting chooses first: the nearest in rating, and of those the longest waiting', () => {
  const list = [
    ticket('late', { rating: 1210 }),
    ticket('far', { rating: 1290, waitedMs: 900 }),
    ticket('near', { rating: 1190, waitedMs: 500 }),
    ticket('first', { waitedMs: 1_000 }),
  ];
  expect(pairsOf(...list)).toEqual(['first+near', 'far+late']);
});

test('the last opponent is passed over, until both have waited 10 s', () => {
  const again = (waitedMs) => [ticket('a', { waitedMs }), ticket('b', { waitedMs, avoidId: 'a' })];
  expect(pairsOf(...again(9_999), ticket('c', { rating: 1300 }))).toEqual(['a+c']);
  expect(pairsOf(...again(10_000))).toEqual(['a+b']);
});

test('a quick match takes a stand-in at 10 s, but any person before that', () => {
  const quick = (waitedMs) => ticket('a', { rated: false, waitedMs });
  expect(pair([quick(9_999)]).standIns).toEqual([]);
  expect(idsOf(pair([quick(10_000)]).standIns)).toEqual(['a']);
  const unlike = ticket('b', { rated: false, rating: 2400, avoidId: 'a' });
  expect(pair([quick(10_000), unlike])).toMatchObject({ pairs: [expect.anything()], standIns: [] });
});

test('a ticket expires after 20 s of silence, rather than be paired', () => {
  expect(pairsOf(ticket('a', { silentMs: 19_999 }), ticket('b'))).toEqual(['a+b']);
  const { expired, left } = pair([ticket('a', { silentMs: 20_000 }), ticket('b')]);
  expect([idsOf(expired), idsOf(left)]).toEqual([['a'], ['b']]);
});

const anyPlayer = fc.nat(9).map(String);
const anyTicket = fc
  .record({
    playerId: anyPlayer,
    variant: fc.constantFrom('one', 'two'),
    rated: fc.boolean(),
    rating: fc.integer({ min: 600, max: 2200 }),
    avoidId: fc.option(anyPlayer),
    waitedMs: fc.nat(50_000),
    silentMs: fc.nat(25_000),
    due: fc.boolean(),
  })
  .map((fields) => ({ ...fields, pool: `${fields.variant} ${fields.rated}` }));
const anyList = fc.array(anyTicket, { maxLength: 30, size: 'max' });

test('each due ticket has one fate; nobody meets themselves, another pool, or a ranked stand-in', () =>
  fc.assert(
    fc.property(anyList, (list) => {
      const { pairs, standIns, expired, left } = pair(list);
      const fates = [...pairs.flat(), ...standIns, ...expired, ...left];
      expect(new Set(fates).size).toBe(fates.length);
      expect(list.filter((each) => each.due && !fates.includes(each))).toEqual([]);
      for (const [one, other] of pairs) {
        expect(one.playerId).not.toBe(other.playerId);
        expect(one.pool).toBe(other.pool);
      }
      expect(standIns.filter(({ rated, waitedMs }) => rated || waitedMs < 10_000)).toEqual([]);
    }),
    SEEDED,
  ));

test('nobody is left waiting, or given a stand-in, beside a fair opponent', () =>
  fc.assert(
    fc.property(anyList, (list) => {
      const { pairs, expired } = pair(list);
      const rest = list.filter((each) => ![...pairs.flat(), ...expired].includes(each));
      expect(pair(rest).pairs).toEqual([]);
    }),
    SEEDED,
  ));

/** Two polled tickets on fake time. Gives the moment of the first pairing or stand-in. */
function firstSeatingAt(arrivals, nextLookIn) {
  const dueAt = arrivals.map(({ at }) => at);
  for (;;) {
    const now = Math.min(...dueAt);
    const list = arrivals
      .map((each, index) => ({ ...each, index, waitedMs: now - each.at, due: dueAt[index] <= now }))
      .filter(({ waitedMs }) => waitedMs >= 0);
    const { pairs, standIns, left } = pair(list);
    if (pairs.length + standIns.length > 0) return now;
    for (const each of left) dueAt[each.index] = now + nextLookIn(each);
  }
}

test('looking at a ticket only on its turns seats it as early as looking all the time', () =>
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.nat(1_500),
      fc.nat(60),
      fc.constantFrom('a', null),
      (rated, gap, halfSeconds, avoidId) => {
        const arrivals = [
          ticket('a', { rated, at: 0 }),
          ticket('b', { rated, at: halfSeconds * 500, rating: 1200 + gap, avoidId }),
        ];
        expect(firstSeatingAt(arrivals, nextTurnInMs)).toBe(firstSeatingAt(arrivals, () => 500));
      },
    ),
    SEEDED,
  ));

test('a turn comes no later than the expiry', () => {
  expect(nextTurnInMs(ticket('a', { waitedMs: 90_000, silentMs: 12_000 }))).toBe(8_000);
});
