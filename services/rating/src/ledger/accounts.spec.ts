import { abortReason, gameMode, ratingEvent, resultReason } from '@crownhead/contracts';
import fc from 'fast-check';
import { movesRatings, rateGames, relist, restoreEvents } from './accounts.js';

const SEEDED = { seed: 32, numRuns: 50 };
const NOBODY = new Map();

const person = (id) => ({ id, computer: null });
const finished = (data, number = 0) => ({
  gameId: `g0-${String(number).padStart(16, '0')}`,
  seq: 9,
  type: 'GameFinished',
  at: '2030-01-31T12:00:00.000Z',
  data: {
    variant: 'american',
    mode: 'ranked',
    players: { first: person('an'), second: person('binh') },
    winner: 'first',
    reason: 'resignation',
    ...data,
  },
});

const voided = (game) => ({ ...game, seq: 10, type: 'GameVoided' });

const season = fc
  .array(
    fc.record({
      variant: fc.constantFrom('american', 'thai'),
      winner: fc.constantFrom('first', 'second', null),
      players: fc
        .shuffledSubarray(['an', 'binh', 'chi', 'dung'], { minLength: 2, maxLength: 2 })
        .map(([first, second]) => ({ first: person(first), second: person(second) })),
    }),
    { maxLength: 60, size: 'max' },
  )
  .map((games) => games.map(finished));

test('only a ranked game between two people, with a result, moves ratings', () => {
  const rated = (data) => movesRatings(finished(data));
  expect(gameMode.options.filter((mode) => rated({ mode }))).toEqual(['ranked']);
  expect(resultReason.options.filter((reason) => !rated({ reason }))).toEqual([]);
  expect(abortReason.options.filter((reason) => rated({ reason, winner: null }))).toEqual([]);
  const first = person('an');
  expect(rated({ players: { first, second: { id: 'bot', computer: 'easy' } } })).toBe(false);
  expect(rated({ players: { first, second: first } })).toBe(false);
  expect(movesRatings({ ...finished(), type: 'GameStarted' })).toBe(false);
});

test.each([
  ['first', 1216, 1184],
  ['second', 1184, 1216],
  [null, 1200, 1200],
])('a first game whose winner is %s leaves %i and %i', (winner, first, second) => {
  const [event] = rateGames(NOBODY, [finished({ winner })]).events;
  expect(ratingEvent.parse(event).entries).toEqual([
    { playerId: 'an', seq: 1, before: 1200, after: first, games: 1 },
    { playerId: 'binh', seq: 1, before: 1200, after: second, games: 1 },
  ]);
});

test('each game is zero-sum, and each ledger runs from 1200 to its rating with no gap', () =>
  fc.assert(
    fc.property(season, (games) => {
      const { changed, events } = rateGames(NOBODY, games);
      const walked = {};
      for (const { variant, entries } of events) {
        expect(entries[0].after + entries[1].after).toBe(entries[0].before + entries[1].before);
        for (const { playerId, seq, before, after } of entries) {
          const last = (walked[playerId] ??= {})[variant] ?? { rating: 1200, seq: 0 };
          expect([before, seq]).toEqual([last.rating, last.seq + 1]);
          walked[playerId][variant] = { rating: after, seq, games: seq };
        }
      }
      const balances = [...changed].map(([id, account]) => [id, account.balances]);
      expect(Object.fromEntries(balances)).toEqual(walked);
    }),
    SEEDED,
  ));

test('it makes no difference where one batch ends and the next begins', () =>
  fc.assert(
    fc.property(season, fc.nat(60), (games, cut) => {
      const early = rateGames(NOBODY, games.slice(0, cut));
      const late = rateGames(early.changed, games.slice(cut));
      expect([...early.events, ...late.events]).toEqual(rateGames(NOBODY, games).events);
    }),
    SEEDED,
  ));

test('a game that ends after an erasure is rated, and its player stays erased', () => {
  const { changed } = rateGames(
    relist(NOBODY, [{ type: 'PlayerErased', playerId: 'an', seq: 2 }]),
    [finished()],
  );
  expect(changed.get('an')).toMatchObject({
    erased: true,
    balances: { american: { rating: 1216 } },
  });
  expect(changed.get('binh').erased).toBe(false);
});

test('voiding every game, in any order and twice over, leaves everyone as they began', () =>
  fc.assert(
    fc.property(
      season.chain((games) =>
        fc.tuple(fc.constant(games), fc.shuffledSubarray(games, { minLength: games.length })),
      ),
      ([games, shuffled]) => {
        const voids = shuffled.map(voided);
        const { changed, events } = rateGames(NOBODY, [...games, ...voids, ...games, ...voids]);
        expect(events).toHaveLength(2 * games.length);
        for (const { balances } of changed.values())
          for (const balance of Object.values(balances))
            expect(balance).toMatchObject({ rating: 1200, games: 0 });
      },
    ),
    SEEDED,
  ));

test('the void of a game that was never rated moves nothing', () =>
  expect(rateGames(NOBODY, [voided(finished())]).events).toEqual([]));

test('published events restore the same accounts, whichever of them the log repeats', () =>
  fc.assert(
    fc.property(season, fc.nat(60), (games, cut) => {
      const live = rateGames(NOBODY, [...games, ...games.slice(cut).map(voided)]);
      const restored = restoreEvents(NOBODY, [...live.events.slice(0, cut), ...live.events]);
      expect([restored.changed, restored.events]).toEqual([live.changed, live.events]);
    }),
    SEEDED,
  ));
