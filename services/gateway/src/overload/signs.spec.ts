import { operations, tierOf, TIERS } from '@crownhead/contracts';
import { Signs } from './signs.js';

function hold(signs, ms, { lateMs = 0, callsWaiting = [] } = {}) {
  const elapsedMs = 100 + lateMs;
  for (let passed = 0; passed < ms; passed += elapsedMs)
    signs.take({ elapsedMs, lateMs, backlogStrainMs: 0, callsWaiting });
  return signs;
}
const shedBy = (signs, owner = 'game') => TIERS.filter((tier) => signs.sheds(tier, owner));

test('a late event loop sheds tier after tier, and recovers in the other order', () => {
  const signs = new Signs();
  expect(shedBy(hold(signs, 1_200, { lateMs: 300 }))).toEqual([]);
  expect(shedBy(hold(signs, 400, { lateMs: 300 }))).toEqual(['first']);
  expect(shedBy(hold(signs, 60_000, { lateMs: 300 }))).toEqual(['first', 'second']);
  expect(shedBy(hold(signs, 60_000, { lateMs: 1_000 }))).toEqual(TIERS);
  expect(shedBy(hold(signs, 1_100))).toEqual(['first', 'second']);
  expect(shedBy(hold(signs, 500))).toEqual(['first']);
  expect(shedBy(hold(signs, 500))).toEqual([]);
});

test('a freeze, or a hiccup every few seconds, sheds nothing', () => {
  const signs = new Signs();
  expect(shedBy(hold(signs, 1, { lateMs: 60_000 }))).toEqual([]);
  for (let hiccups = 0; hiccups < 100; hiccups++)
    expect(shedBy(hold(hold(signs, 1_500), 1_000, { lateMs: 400 }))).toEqual([]);
});

test('a service that is behind loses only its own requests', () => {
  const callsWaiting = Object.entries({ analytics: 600, game: 100 });
  const signs = hold(new Signs(), 60_000, { callsWaiting });
  expect([shedBy(signs, 'analytics'), shedBy(signs, 'game')]).toEqual([['first', 'second'], []]);
});

test.each([
  ['first', 'createGuest createInvite acceptInvite createTicket createBotGame offerRematch'],
  ['first', 'getGameReplay searchGames verifyGames'],
  ['second', 'getLeaderboard listLiveGames changeNickname'],
  ['last', 'refreshTokens getGame listGameEvents getTicket listNews signOut banPlayer'],
])('shed %s: %s', (tier, names) => {
  for (const name of names.split(' '))
    expect([name, tierOf(operations[name])]).toEqual([name, tier]);
});
