import { partitionOfGame } from '@crownhead/contracts';
import { rematchIdOf, rematchSetupOf } from './next-game.js';

test("a rematch's id is a new game's, in the same partition, all along a series", () => {
  const series = ['g3-0123456789abcdef'];
  while (series.length < 500) series.push(rematchIdOf(series.at(-1)));
  expect(new Set(series).size).toBe(500);
  expect(new Set(series.map(partitionOfGame))).toEqual(new Set([3]));
});

test('the derivation stays as released, so that copies of two versions agree on it', () => {
  expect(rematchIdOf('g3-0123456789abcdef')).toBe('g3-x6aL9DZyQsvQQkMp');
});

test.each([
  ['finished', 'b', 'a'],
  ['aborted', 'a', 'b'],
])('after a game that is %s, %s is first and %s second', (status, first, second) => {
  const players = { first: { id: 'a', level: null }, second: { id: 'b', level: null } };
  expect(rematchSetupOf({ status, players }).players).toEqual({
    first: { id: first, computer: null },
    second: { id: second, computer: null },
  });
});
