import { ratingEvent } from '@crownhead/contracts';
import fc from 'fast-check';
import { expectBalancedBooks, holdUpCommits } from './books.fixture.js';
import { erased, finished, newPlayers } from './copies.fixture.js';

export function exactlyOnce(copies) {
  const ratingsOf = (...ids) =>
    Promise.all(
      ids.map(async (playerId) => (await copies.ask('getRatings', { playerId })).items[0]?.rating),
    );

  async function published(games) {
    const chunks = await copies.query(
      "SELECT records FROM log.chunks WHERE topic = 'rating.events' ORDER BY end_offset",
    );
    return chunks
      .flatMap(({ records }) => records.split('\n'))
      .map((line) => ratingEvent.parse(JSON.parse(line.slice(line.indexOf(' ')))))
      .filter(({ gameId }) => games.some((game) => game.gameId === gameId));
  }

  /** Each record is read, and its commit prepared, before either is committed. */
  async function race(one, other) {
    const hold = await holdUpCommits(copies.url, 'LOCK rating.tallies');
    try {
      await copies.send(one, other);
      await hold.waitFor(2);
    } finally {
      await hold.release();
    }
    await copies.settle();
  }

  afterEach(() => expectBalancedBooks(copies));

  test('a record that repeats, in its batch or later, is rated and published once', async () => {
    const [an, binh] = newPlayers(2);
    const game = finished(an, binh);
    await copies.apply(game, game);
    await copies.apply(game);
    expect(await ratingsOf(an, binh)).toEqual([1216, 1184]);
    const { gameId, seq, at } = game;
    expect(await published([game])).toEqual([
      {
        ...{ gameId, seq, at, type: 'GameRated', version: 1, variant: 'american' },
        entries: [
          { playerId: an, seq: 1, before: 1200, after: 1216, games: 1 },
          { playerId: binh, seq: 1, before: 1200, after: 1184, games: 1 },
        ],
      },
    ]);
  });

  test('an aborted game and an unranked one leave no rating', async () => {
    const [an, binh] = newPlayers(2);
    await copies.apply(
      finished(an, binh, { winner: null, reason: 'no_first_move' }),
      finished(an, binh, { mode: 'quick' }),
    );
    expect(await ratingsOf(an, binh)).toEqual([undefined, undefined]);
  });

  test('of two games of one player that end together on two copies, both count', async () => {
    const [an, ...others] = newPlayers(3);
    await race(...others.map((other, partition) => finished(an, other, { partition })));
    expect(await ratingsOf(an)).toEqual([1231]);
    expect((await ratingsOf(...others)).sort()).toEqual([1184, 1185]);
  });

  test("an erasure that meets its player's first game keeps them off the leaderboard", async () => {
    const [an, binh] = newPlayers(2);
    await race(finished(an, binh, { partition: 1, variant: 'pool' }), erased(an));
    const { items } = await copies.ask('getLeaderboard', { variant: 'pool', limit: 9 });
    expect(items).toMatchObject([{ rank: 1, player: { id: binh }, rating: 1184 }]);
  });

  test('a commit whose connection is cut is made again', async () => {
    const [an, binh] = newPlayers(2);
    const hold = await holdUpCommits(
      copies.url,
      'INSERT INTO rating.players VALUES ($1, 1, false)',
      [an],
    );
    try {
      await copies.send(finished(an, binh));
      const cut = await hold.waitFor(1);
      await copies.query('SELECT pg_terminate_backend($1)', cut);
      await hold.waitFor(1, cut);
    } finally {
      await hold.release();
    }
    await copies.settle();
    expect(await ratingsOf(an, binh)).toEqual([1216, 1184]);
  });

  test('300 games among six players, each sent twice, are published in ledger order', async () => {
    const ids = newPlayers(6);
    const terms = fc.record({
      pair: fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 }),
      partition: fc.nat(1),
      variant: fc.constantFrom('american', 'russian'),
      winner: fc.constantFrom('first', 'second', null),
    });
    const games = fc
      .sample(terms, { seed: 5, numRuns: 300 })
      .map(({ pair, ...data }) => finished(...pair, data));
    for (let next = 0; next < games.length; next += 10)
      await copies.send(...games.slice(next, next + 10));
    await copies.apply(...games);

    const events = await published(games);
    expect(events).toHaveLength(games.length);
    const ledger = await copies.query(
      `SELECT player_id || ' ' || variant AS key, array_agg(after ORDER BY seq) AS ratings
       FROM rating.ledger WHERE player_id = ANY($1) GROUP BY 1`,
      [ids],
    );
    const told = {};
    for (const { variant, entries } of events)
      for (const { playerId, after } of entries)
        (told[`${playerId} ${variant}`] ??= []).push(after);
    expect(told).toEqual(Object.fromEntries(ledger.map(({ key, ratings }) => [key, ratings])));
  });
}
