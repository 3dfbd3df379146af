import { accept, refuse, unavailable } from '@crownhead/contracts';
import { emptyDelivery, gatewayChannel, MemoryStore, partitionChannel } from '@crownhead/live';
import { jest } from '@jest/globals';
import { Logger } from '@nestjs/common';

// The whole library would bring in Fastify, which Jest cannot load.
jest.unstable_mockModule('@crownhead/service', () => ({
  Services: Symbol('Services'),
  SETTINGS: Symbol('Settings'),
  randomText: () => 'gateway',
}));
const { OwnerLink } = await import('./owner-link.js');
const { RefusedMoves } = await import('./refused-moves.js');

const START = Date.UTC(2030, 0, 1);
const gameId = 'g0-0123456789abcdef';
const MOVE = { type: 'PlayMove', ply: 3, move: 'secret' };

let live, link, refused, recorded, reachable;

beforeEach(async () => {
  Logger.overrideLogger(false);
  jest.useFakeTimers({ now: START - 100 });
  [live, recorded, reachable] = [new MemoryStore(), [], true];
  const services = {
    async call(name, { moves }) {
      if (!reachable) return unavailable('Down.');
      if (name === 'recordRefusedMoves') recorded.push(...moves);
      return accept(1);
    },
  };
  refused = new RefusedMoves(services);
  link = new OwnerLink(live, services, refused, {});
  await jest.advanceTimersByTimeAsync(100);
});
afterEach(() => {
  link.onApplicationShutdown();
  jest.useRealTimers();
});

const send = (command, actor = 'an') =>
  link.send({ gameId, actor, commandId: 'c', command }, () => undefined);
const reply = (answer) =>
  live.publish(gatewayChannel(link.id), {
    ...emptyDelivery(),
    replies: [{ number: 1, ...answer }],
  });
const once = (kind, code) => [
  { gameId, playerId: 'an', kind, code, ply: 3, at: START, lastAt: START, count: 1 },
];

test('a move that nobody answered is reported once the game service is back', async () => {
  reachable = false;
  send(MOVE);
  send({ type: 'Resign' });
  await jest.advanceTimersByTimeAsync(60_000);
  expect(recorded).toEqual([]);
  reachable = true;
  await jest.advanceTimersByTimeAsync(1_000);
  expect(recorded).toEqual(once('unanswered', 'unavailable'));
});

test('a move that is shed is reported', async () => {
  for (let waiting = 0; waiting < 50_000; waiting++) send({ type: 'Resign' }, 'binh');
  send(MOVE);
  await jest.advanceTimersByTimeAsync(500);
  expect(recorded).toEqual(once('shed', 'unavailable'));
});

test.each([
  ['late after being sent again', 1_500, refuse('game_over', ''), once('delayed', 'game_over')],
  ['late at the first try', 500, refuse('game_over', ''), []],
  ['accepted after being sent again', 1_500, { seq: 4 }, []],
])('a move that is %s', async (_, waitMs, answer, reports) => {
  send(MOVE);
  await jest.advanceTimersByTimeAsync(waitMs);
  reply(answer);
  await jest.advanceTimersByTimeAsync(5_000);
  expect(recorded).toEqual(reports);
});

test.each([
  ['a move', MOVE, [], true],
  ['a move that its owner has already', MOVE, [1], false],
  ['a draw offer', { type: 'OfferDraw', ply: 2 }, [], false],
])('heartbeats that pass %s', async (_, command, repeats, stopsClocks) => {
  const verdicts = [];
  live.subscribe(partitionChannel(0), ({ heartbeat }) => {
    if (!heartbeat) return;
    verdicts.push(heartbeat.good);
    const heartbeats = [{ partition: 0, number: heartbeat.number, watchListId: 'list' }];
    live.publish(gatewayChannel(link.id), { ...emptyDelivery(), heartbeats, repeats });
  });
  await jest.advanceTimersByTimeAsync(2_000);
  send(command);
  await jest.advanceTimersByTimeAsync(1_100);
  verdicts.length = 0;
  await jest.advanceTimersByTimeAsync(2_000);
  expect(verdicts).toEqual(Array(4).fill(!stopsClocks));
  await jest.advanceTimersByTimeAsync(2_000);
  expect(verdicts.at(-1)).toBe(true);
});

test('input that names no game is not reported, and the rest is by the time of a stop', async () => {
  for (const input of [null, 'text', { gameId: 7 }, { gameId: 'x' }, { gameId, ply: 3 }])
    refused.atTheDoor('an', input, 'rate_limited');
  await refused.onModuleDestroy();
  expect(recorded).toEqual(once('rate_limited', 'rate_limited'));
});
