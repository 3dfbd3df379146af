import { Audience, GONE_AFTER_MS, SETTLE_MS } from './audience.js';

const presenceOf = (first, spectators) => ({ connected: { first, second: false }, spectators });
const report = (number, whole, ...presence) => ({
  number,
  whole,
  games: presence.length > 0 ? [['g', presenceOf(...presence)]] : [],
});
const seat = (connected) => [{ gameId: 'g', side: 'first', connected }];
const toldBy = ({ updates }) =>
  Object.fromEntries(updates.map(([gatewayId, { games }]) => [gatewayId, games[0]?.[1]]));

test('gateways are added up, and a seat changes with its first and its last socket', () => {
  const audience = new Audience(0, []);
  expect(audience.take('a', report(1, true, true, 2), 0).seatChanges).toEqual(seat(true));
  audience.take('idle', report(1, true), 0);
  const second = audience.take('b', report(1, true, true, 3), 0);
  expect(second.seatChanges).toEqual([]);
  expect(toldBy(second)).toStrictEqual({ a: presenceOf(true, 5), b: presenceOf(true, 5) });
  expect(audience.take('a', report(2, false, false, 0), 0).seatChanges).toEqual([]);
  expect(audience.take('b', report(2, false, false, 3), 0).seatChanges).toEqual(seat(false));
  expect(audience.presenceOf('g')).toEqual(presenceOf(false, 3));
});

test('after a lost report it asks for a whole one, which replaces all that it knew', () => {
  const audience = new Audience(0, []);
  const reports = [
    report(7, false),
    report(8, true, true, 1),
    report(9, false),
    report(11, false),
    report(12, false),
    report(13, true),
  ];
  const updates = reports.map((each) => audience.take('a', each, 0).updates[0][1]);
  expect(updates.map(({ wantsWhole }) => wantsWhole)).toEqual([
    true,
    false,
    false,
    true,
    true,
    false,
  ]);
  expect(updates.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(audience.presenceOf('g')).toEqual(presenceOf(false, 0));
});

test('the watchers of a silent gateway are gone', () => {
  const audience = new Audience(0, []);
  audience.take('dead', report(1, true, true, 4), 0);
  audience.take('a', report(1, true, false, 1), GONE_AFTER_MS);
  expect(audience.presenceOf('g')).toEqual(presenceOf(true, 5));
  const outcome = audience.take('a', report(2, false), GONE_AFTER_MS + 1);
  expect([toldBy(outcome), outcome.seatChanges]).toEqual([
    { a: presenceOf(false, 1) },
    seat(false),
  ]);
});

test.each([
  ['has reported', ['b', report(1, true, true, 0), 1], presenceOf(true, 1)],
  ['has had its time', ['a', report(2, false), SETTLE_MS], presenceOf(false, 1)],
])('a new owner says nothing until every gateway %s', (_, last, presence) => {
  const audience = new Audience(0, ['a', 'b']);
  expect(toldBy(audience.take('a', report(1, true, false, 1), 0)).a).toBeUndefined();
  expect(audience.presenceOf('g')).toBeUndefined();
  expect(toldBy(audience.take(...last)).a).toEqual(presence);
});
