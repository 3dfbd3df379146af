import { serviceCommand } from '@crownhead/contracts';
import { dueCommands } from './due-commands.js';

const gameId = 'g0-0123456789abcdef';
const dueAtTenSeconds = () => ({
  partition: 0,
  byGame: new Map([[gameId, { seq: 7, dueAt: 10_000 }]]),
});

test('expiry is asked for by seq, one heartbeat after the deadline', () => {
  const deadlines = dueAtTenSeconds();
  expect(dueCommands(deadlines, 10_499)).toEqual([]);
  const [{ key, value }] = dueCommands(deadlines, 10_500);
  expect(key).toBe(gameId);
  expect(serviceCommand.parse(JSON.parse(value))).toMatchObject({
    type: 'ExpireClock',
    gameId,
    seq: 7,
  });
});

test('it is asked for again each second', () => {
  const deadlines = dueAtTenSeconds();
  const asked = [11_000, 11_999, 12_000, 12_200, 13_000].filter(
    (now) => dueCommands(deadlines, now).length > 0,
  );
  expect(asked).toEqual([11_000, 12_000, 13_000]);
});

test('a game that is not due does not hide one that is', () => {
  const byGame = new Map([['later', { seq: 1, dueAt: 99_000 }], ...dueAtTenSeconds().byGame]);
  expect(dueCommands({ partition: 0, byGame }, 11_000).map(({ key }) => key)).toEqual([gameId]);
});
