import { aborterIn, waitLeftMs } from './penalty.js';

const MINUTE = 60_000;

test.each([
  [2, 0, 0],
  [3, 0, 2],
  [3, 1, 1],
  [3, 5, 0],
  [4, 0, 4],
  [5_000, 0, 60],
])('%i aborts, the last %i minutes ago, leave %i minutes to wait', (aborts, since, left) =>
  expect(waitLeftMs(aborts, since * MINUTE)).toBe(left * MINUTE),
);

const first = { id: 'a', computer: null };
const players = { first, second: { id: 'b', computer: null } };

test.each([
  ['a', {}],
  ['b', { mode: 'ranked', moves: [{ move: '11-15' }] }],
  [undefined, { reason: 'resignation' }],
  [undefined, { reason: 'stopped' }],
  [undefined, { mode: 'friend' }],
  [undefined, { players: { first, second: { id: 'c', computer: 'normal' } } }],
])('an abort is held against %s in %j', (aborter, changes) => {
  const data = { reason: 'no_first_move', mode: 'quick', players, moves: [], ...changes };
  expect(aborterIn({ type: 'GameFinished', data })).toBe(aborter);
});
