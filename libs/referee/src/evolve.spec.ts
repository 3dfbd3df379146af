import {
  appended,
  days,
  drawOffered,
  gameCreated,
  given,
  instant,
  offerDraw,
  opened,
  playMove,
  resign,
  takenBack,
} from './game.fixture.js';
import { deadlineAfter, pliesOf, replay } from './index.js';

describe('a take-back', () => {
  const start = opened({ mode: 'computer', timeControl: { kind: 'none' } });
  const twoMoves = [playMove('8-11'), playMove('22-17')];

  test('restores the position and its moves, while seq goes on', () => {
    const game = given(start, twoMoves, takenBack(2));
    expect(game.viewed()).toEqual({ ...given(start).viewed(), seq: 6 });
    expect(pliesOf(game.state).map(({ move }) => move)).toEqual(['11-15', '23-19']);
  });

  test('may go back to the start', () =>
    expect(given(start, takenBack(0)).viewed()).toMatchObject({ ply: 0, lastMove: null }));

  test('starts the turn afresh', () =>
    expect(given(start, twoMoves, takenBack(2, { after: days(1) })).log.at(-1).data.deadline).toBe(
      instant(days(8)),
    ));

  test('withdraws a draw offer, and forgets that it was made', () => {
    const history = [...start, ...twoMoves, offerDraw(), takenBack(2)];
    expect(given(history).viewed().drawOffer).toBeNull();
    given(history, playMove('9-13'), playMove('22-18')).when(offerDraw()).then(drawOffered());
  });
});

test('a voided game keeps its result, and has no deadline', () => {
  const game = given(
    opened(),
    resign(),
    appended('GameVoided', { reason: 'cheating' }, { by: 'admin' }),
  );
  expect(game.viewed()).toMatchObject({
    status: 'voided',
    result: { winner: 'second', reason: 'resignation' },
  });
  expect(deadlineAfter(game.log.at(-1))).toBeNull();
});

describe('replay fails on', () => {
  const [created, move] = given(gameCreated(), playMove('11-15')).log;
  const withData = (event, data) => ({ ...event, data: { ...event.data, ...data } });

  test.each([
    ['no events', [], 'A log starts with GameCreated'],
    ['a missing start', [move], 'A log starts with GameCreated'],
    ['a second start', [created, created], 'A game is created only once'],
    ['an illegal move', [created, withData(move, { move: '11-18' })], '11-18 cannot be replayed'],
    [
      'other rules',
      [withData(created, { rulesVersion: 99 })],
      'Version 99 of the rules of american',
    ],
  ])('%s', (_, log, message) => expect(() => replay(log)).toThrow(message));
});
