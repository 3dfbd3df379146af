import { createGame, decide } from '@crownhead/referee';
import { recordsToFollow } from './followed.js';

/** The records of a game's creation and first move, as the game service writes them. */
function recordsOf(key, computer) {
  const players = { first: { id: 'a', computer: null }, second: { id: 'b', computer } };
  const mode = computer ? 'computer' : 'friend';
  const setup = { variant: 'american', options: {}, timeControl: { kind: 'none' }, mode, players };
  const context = { actor: 'a', commandId: 'c', now: 0, downtimeMs: 0 };
  const created = createGame(key, setup, context);
  const moved = decide(created.state, { type: 'PlayMove', ply: 1, move: '11-15' }, context);
  return [...created.events, ...moved.events].map(({ json }) => ({ key, value: json }));
}

test('follows the games that are known, and those that a computer joins in the same batch', () => {
  const [people, fresh, known] = [
    recordsOf('p', null),
    recordsOf('f', 'hard'),
    recordsOf('k', 'easy'),
  ];
  const batch = [people[0], fresh[0], known[1], people[1], fresh[1]];
  expect(recordsToFollow(batch, new Map([['k', {}]]))).toEqual([fresh[0], known[1], fresh[1]]);
});
