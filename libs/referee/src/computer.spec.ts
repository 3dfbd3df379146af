import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { LIMITS } from '@crownhead/contracts';
import {
  AGAINST_COMPUTER,
  days,
  drawOffered,
  expireClock,
  gameCreated,
  given,
  instant,
  movePlayed,
  movesTakenBack,
  offerDraw,
  opened,
  playMove,
  resign,
  takeBack,
} from './game.fixture.js';
import { pliesOf } from './index.js';

const start = opened(AGAINST_COMPUTER);
const twoMoves = [playMove('8-11'), playMove('22-17')];

describe('a take-back', () => {
  test('undoes the move and its reply, while seq goes on', () => {
    const game = given(start, twoMoves, takeBack(3));
    expect(game.viewed()).toEqual({ ...given(start).viewed(), seq: 6 });
    expect(pliesOf(game.state).map(({ move }) => move)).toEqual(['11-15', '23-19']);
  });

  test('need not wait for the reply', () =>
    given(start, playMove('8-11'))
      .when(takeBack(3, { by: 'first' }))
      .then(movesTakenBack({ toPly: 2 })));

  test('may go back to the start, where no first-move limit waits', () => {
    const game = given(start, twoMoves, takeBack(1, { after: days(1) }));
    expect(game.viewed()).toMatchObject({ ply: 0, lastMove: null });
    expect(game.log.at(-1).data.deadline).toBe(instant(days(8)));
  });

  test('withdraws a draw offer, and forgets that it was made', () => {
    const history = [...start, ...twoMoves, offerDraw(), takeBack(3)];
    expect(given(history).viewed().drawOffer).toBeNull();
    given(history, playMove('9-13'), playMove('22-18')).when(offerDraw()).then(drawOffered());
  });

  test.each([
    ['between people', [opened()], takeBack(1), 'no_take_back'],
    ['by the computer', [start], takeBack(2, { by: 'second' }), 'no_take_back'],
    ["of the computer's move alone", [start], takeBack(2), 'wrong_ply'],
    ['of a move to come', [start], takeBack(3), 'wrong_ply'],
    ['sent twice', [start, takeBack(1)], takeBack(1), 'wrong_ply'],
    ['after the end', [start, resign()], takeBack(1), 'game_over'],
  ])('%s is refused', (_, history, command, code) =>
    given(...history)
      .when(command)
      .thenRefused(code),
  );

  test('is limited, so that a log cannot grow for ever', () => {
    const again = [playMove('11-15'), takeBack(1, { by: 'first' })];
    const history = Array.from({ length: LIMITS.takeBacksPerGame }, () => again).flat();
    given(gameCreated(AGAINST_COMPUTER), history, again[0])
      .when(again[1])
      .thenRefused('no_take_back');
  });
});

describe('a computer', () => {
  test('is labelled as one', () =>
    expect(given(start).viewed().players).toMatchObject({
      first: { bot: false, level: null },
      second: { bot: true, level: 'easy', nickname: 'Computer (easy)' },
    }));

  test('does not abort a game by a late first move', () =>
    given(gameCreated(AGAINST_COMPUTER), playMove('11-15'))
      .when(expireClock({ after: days(1) }))
      .thenNothing());

  test('never loses on time', () =>
    given(opened({ ...AGAINST_COMPUTER, timeControl: DEFAULT_TIME_CONTROL }), playMove('8-11'))
      .when(playMove('22-17', { after: days(1) }))
      .then(movePlayed({ clock: { mainMs: 300_000, periods: 3 } })));
});
