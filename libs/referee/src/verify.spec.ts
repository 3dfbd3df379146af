import {
  AGAINST_COMPUTER,
  appended,
  instant,
  gameCreated,
  given,
  opened,
  playMove,
  recover,
  resign,
  seconds,
  takeBack,
} from './game.fixture.js';
import { verifyEvents } from './index.js';
import { rehashed } from './random-games.fixture.js';

const admin = { by: 'admin' };
const adjudicated = (options) =>
  appended('GameEnded', { winner: 'first', reason: 'adjudication' }, options);
const stopped = (winner) => appended('GameEnded', { winner, reason: 'stopped' }, admin);
const voided = (options) => appended('GameVoided', { reason: 'cheating' }, options);
const againstComputer = opened(AGAINST_COMPUTER);
const takenBack = (toPly, options) =>
  appended('MovesTakenBack', { toPly, deadline: instant(0), downtimeMs: 0 }, options);

test.each([
  ['a game in play', [opened()]],
  ['an adjudication', [opened(), adjudicated(admin)]],
  ['a stopped game', [opened(), stopped(null)]],
  ['a voided game', [opened(), resign(), voided(admin)]],
  ['a take-back against the computer', [againstComputer, takeBack(1), playMove('9-13')]],
])('%s is verified', (_, steps) => expect(verifyEvents(given(...steps).log).ok).toBe(true));

test.each([
  [
    'a flag before its time',
    [opened(), appended('GameEnded', { winner: 'second', reason: 'timeout' }, { by: 'system' })],
    'Nothing could cause it',
  ],
  [
    'an agreement with no offer',
    [opened(), appended('GameEnded', { winner: null, reason: 'agreement' })],
    'The rules give',
  ],
  [
    'time that runs backward',
    [opened(), playMove('8-11', { after: seconds(9) }), resign({ after: -1 })],
    'earlier',
  ],
  ['a negative time spent', [opened(), playMove('8-11', { after: -seconds(9) })], 'data.spentMs'],
  [
    'downtime that shrinks',
    [opened(), recover({ after: 9, down: 9 }), playMove('8-11', { down: -9 })],
    'downtime',
  ],
  ['a player’s own adjudication', [opened(), adjudicated({ by: 'first' })], 'own game'],
  ['a player’s own voiding', [opened(), resign(), voided({ by: 'first' })], 'own game'],
  ['a second ending', [opened(), resign(), adjudicated(admin)], 'over'],
  ['a winner of a stopped game', [opened(), stopped('first')], 'no winner'],
  ['the voiding of a game in play', [opened(), voided(admin)], 'has ended'],
  ['a second voiding', [opened(), resign(), voided(admin), voided(admin)], 'once'],
  ['a take-back between people', [opened(), takenBack(0)], 'against the computer'],
  ['a take-back by a stranger', [againstComputer, takenBack(0, admin)], 'do not play'],
  ['a take-back of nothing', [againstComputer, takenBack(2)], 'not a move'],
  ['a take-back with another deadline', [againstComputer, takenBack(0)], 'The rules give'],
  ['a take-back after the end', [againstComputer, resign(), takenBack(0)], 'over'],
])('%s is refused, though the chain is whole', (_, steps, cause) => {
  const { log } = given(...steps);
  expect(verifyEvents(log)).toEqual({
    ok: false,
    seq: log.length,
    message: expect.stringContaining(cause),
  });
});

test.each([
  ['of another game', { gameId: 'g1-0123456789abcdef' }, 'another game'],
  ['of an unknown type', { type: 'GameWon' }, 'type'],
  ['of an unknown version', { version: 2 }, 'version'],
  ['with no data', { data: null }, 'data'],
])('an event %s is refused', (_, change, cause) => {
  const { log } = given(opened(), adjudicated(admin));
  expect(verifyEvents(rehashed(log.with(3, { ...log[3], ...change })))).toEqual({
    ok: false,
    seq: 4,
    message: expect.stringContaining(cause),
  });
});

test('a log starts with the creation of its game', () => {
  const [, move] = given(gameCreated(), playMove('11-15')).log;
  expect(verifyEvents([])).toEqual({ ok: false, seq: 1, message: 'The log is empty' });
  expect(verifyEvents(rehashed([move]))).toEqual({
    ok: false,
    seq: 1,
    message: 'A log starts with GameCreated',
  });
});
