import { appended, gameCreated, given, opened, playMove, resign } from './game.fixture.js';
import { deadlineAfter, replay } from './index.js';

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
