import { CrownheadError } from '@crownhead/client';
import { jest } from '@jest/globals';
import { findGame } from './find-game.js';

const POOL = { variant: 'thai', rated: false, timeControl: { kind: 'none' } };
const WAITING = { id: 'new', status: 'waiting' };
const MATCHED = { status: 'matched', gameId: 'g1' };
const refusal = (code) => new CrownheadError(code, code);

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  expect(jest.getTimerCount()).toBe(0);
  jest.useRealTimers();
});

/** Each method gives its listed answers in turn, and then the last again. */
function search(answers, left = undefined) {
  const calls = [];
  const script = { createTicket: [WAITING], getTicket: [WAITING], ...answers };
  const scripted = ([name, list]) => [
    name,
    async ({ ticketId }) => {
      calls.push(ticketId ? `${name} ${ticketId}` : name);
      const answer = list.length > 1 ? list.shift() : list[0];
      if (answer instanceof Error) throw answer;
      return answer;
    },
  ];
  const client = Object.fromEntries(Object.entries(script).map(scripted));
  let tell;
  client.news = async function* () {
    for (;;) yield await new Promise((resolve) => (tell = resolve));
  };
  const slot = { read: () => left, write: (id) => (left = id) };
  const stop = new AbortController();
  const found = findGame(client, POOL, slot, stop.signal).catch(({ code }) => code);
  return { found, calls, slot, cancel: () => stop.abort(), tell: () => tell({}) };
}

test('news of a pairing gives the game at once', async () => {
  const { found, slot, tell } = search({ getTicket: [WAITING, MATCHED] });
  await jest.advanceTimersByTimeAsync(1);
  expect(slot.read()).toBe('new');
  tell();
  expect([await found, slot.read()]).toEqual(['g1', undefined]);
});

test('a search outlasts an outage, and needs no news', async () => {
  const { found } = search({ getTicket: [refusal('network_error'), WAITING, MATCHED] });
  await jest.advanceTimersByTimeAsync(4_000);
  expect(await found).toBe('g1');
});

test.each([
  ['wins', { status: 'cancelled' }, undefined],
  ['loses to a pairing', MATCHED, 'g1'],
])('a cancel that %s', async (_, answer, gameId) => {
  const { found, calls, cancel } = search({ cancelTicket: [answer] });
  await jest.advanceTimersByTimeAsync(1);
  cancel();
  expect([await found, calls.at(-1)]).toEqual([gameId, 'cancelTicket new']);
});

test('a cancel before the ticket has come still closes it', async () => {
  const { found, calls, cancel } = search({ cancelTicket: [{ status: 'cancelled' }] });
  cancel();
  expect([await found, calls]).toEqual([undefined, ['createTicket', 'cancelTicket new']]);
});

test('a ticket that expires ends the search, and a refusal fails it', async () => {
  expect(await search({ getTicket: [{ status: 'expired' }] }).found).toBeUndefined();
  expect(await search({ getTicket: [refusal('banned')] }).found).toBe('banned');
});

test('a game that was made during a reload is the answer', async () => {
  const answers = { cancelTicket: [MATCHED], getGame: [{ status: 'playing' }] };
  const { found, calls } = search(answers, 'old');
  expect([await found, calls]).toEqual(['g1', ['cancelTicket old', 'getGame']]);
});

test.each([
  ['was open', { status: 'cancelled' }],
  ["was another player's", refusal('ticket_not_found')],
  ['had a game that is over', { status: 'matched', gameId: 'g0' }],
])('a ticket left behind, which %s, gives way to a new one', async (_, answer) => {
  const answers = { cancelTicket: [answer], getGame: [{ status: 'aborted' }] };
  expect(await search({ ...answers, getTicket: [MATCHED] }, 'old').found).toBe('g1');
});
