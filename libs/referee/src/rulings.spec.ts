import {
  appended,
  clockCredited,
  endGame,
  expireClock,
  gameCreated,
  gameEnded,
  given,
  opened,
  playMove,
  resign,
  seconds,
  voidGame,
} from './game.fixture.js';
import { rulingIn, verifyEvents } from './index.js';

const aborted = [gameCreated(), expireClock({ after: seconds(30) })];

describe.each([
  ['first', 'first', 'adjudication'],
  ['second', 'second', 'adjudication'],
  ['draw', null, 'adjudication'],
  ['abort', null, 'stopped'],
])('ending a game with %s', (outcome, winner, reason) => {
  const { log, viewed } = given(opened(), endGame(outcome));

  test('is an event of the admin, with a reason', () => {
    expect(log.at(-1).actor).toBe('admin');
    expect(log.at(-1).data).toEqual({ winner, reason, correctionReason: 'abuse' });
    expect(rulingIn(log.at(-1))).toEqual({ type: 'EndGame', outcome, reason: 'abuse' });
    expect(verifyEvents(log).ok).toBe(true);
  });

  test('keeps that reason out of the result', () =>
    expect(viewed().result).toEqual(outcome === 'abort' ? null : { winner, reason }));
});

test('an outage is credited before a game is ended', () => {
  const ruling = endGame('draw', { after: seconds(70), down: seconds(60) });
  given(opened())
    .when(ruling)
    .then({ ...clockCredited({ creditMs: seconds(60) }), actor: 'system' }, gameEnded());
  const game = given(opened(), ruling);
  expect(game.viewed().clock.first.mainMs).toBe(seconds(290));
  expect(verifyEvents(game.log).ok).toBe(true);
});

test('a game is voided once, and a second void changes nothing', () => {
  const game = given(opened(), endGame('first'), voidGame());
  expect(game.log.at(-1)).toMatchObject({ type: 'GameVoided', data: { reason: 'cheating' } });
  expect(verifyEvents(game.log).ok).toBe(true);
  game.when(voidGame({ by: 'another' })).thenNothing();
});

test.each([
  ['ending one’s own game', [opened()], endGame('first', { by: 'first' }), 'own_game'],
  ['voiding one’s own game', [opened(), resign()], voidGame({ by: 'second' }), 'own_game'],
  ['ending a game again', [opened(), resign()], endGame('draw'), 'game_over'],
  ['voiding a game in play', [opened()], voidGame(), 'game_in_play'],
  ['voiding an aborted game', [aborted], voidGame(), 'no_result'],
  ['voiding a stopped game', [opened(), endGame('abort')], voidGame(), 'no_result'],
  ['moving after a ruling', [opened(), endGame('draw')], playMove('8-11'), 'game_over'],
])('%s is refused', (_, history, command, code) =>
  given(...history)
    .when(command)
    .thenRefused(code),
);

test('a log in which an aborted game is voided is not verified', () => {
  const { log } = given(aborted, appended('GameVoided', { reason: 'other' }, { by: 'admin' }));
  expect(verifyEvents(log)).toMatchObject({ ok: false, seq: 3 });
});

test('an ending by the players is no ruling', () =>
  expect(rulingIn(given(opened(), resign()).log.at(-1))).toBeUndefined());
