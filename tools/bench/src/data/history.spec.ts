import { matchmakingEvent } from '@crownhead/contracts';
import { verifyEvents } from '@crownhead/referee';
import { history } from './history.js';

test('the history is of games that verify, in every mode, with aborts and voids', () => {
  const games = [...history(400, ['an', 'binh', 'chi'], 4)];
  const verdicts = games.map(({ decisions }) =>
    verifyEvents(decisions.flatMap(({ events }) => events.map(({ json }) => JSON.parse(json)))),
  );
  expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
  const states = verdicts.map(({ state }) => state);
  expect(new Set(states.map(({ setup }) => setup.mode)).size).toBe(4);
  expect(states.map(({ ending }) => ending.reason)).toEqual(
    expect.arrayContaining(['no_moves', 'resignation', 'timeout', 'no_first_move']),
  );
  expect(states.some(({ voided }) => voided)).toBe(true);
  const waits = games.flatMap((game) => game.waits);
  expect(waits.map((wait) => matchmakingEvent.parse(wait))).toEqual(waits);
});
