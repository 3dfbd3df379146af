import { waitUntil } from '@crownhead/launcher';
import { expectBalancedBooks, holdUpCommits } from './books.fixture.js';
import { finished, newPlayers, voided } from './copies.fixture.js';

const LEDGER = 'SELECT * FROM rating.ledger ORDER BY player_id, variant, seq';
const PUBLISHED =
  "SELECT end_offset::int AS count FROM log.partitions WHERE topic = 'rating.events'";

export function rebuilding(copies) {
  const published = async () => (await copies.query(PUBLISHED))[0].count;
  const ratingOf = async (playerId) =>
    (await copies.ask('getRatings', { playerId })).items[0].rating;

  afterEach(() => expectBalancedBooks(copies));

  test('the ledger comes back in its order, with what waits in the outbox', async () => {
    const [an, ...others] = newPlayers(4);
    const games = others.map((other, index) => finished(an, other, { partition: 1 - (index % 2) }));
    for (const game of games) await copies.apply(game);
    const unvoided = await ratingOf(an);
    const relay = "SELECT pg_advisory_xact_lock(hashtext('rating.outbox'))";
    const hold = await holdUpCommits(copies.url, relay);
    try {
      await copies.send(voided(games[0]));
      await waitUntil('the void', async () => (await ratingOf(an)) === unvoided - 16);
      const [ledger, count] = [await copies.query(LEDGER), await published()];
      await copies.query('TRUNCATE rating.players, rating.ledger, rating.ratings, rating.tallies');
      expect(await copies.rebuild()).toEqual([]);
      expect(await copies.query(LEDGER)).toEqual(ledger);
      await hold.release();
      await copies.settle();
      expect(await published()).toBe(count + 1);
    } finally {
      await hold.release();
    }
  });

  test.each([
    ['emptied', 'TRUNCATE rating.players, rating.ledger, rating.ratings, rating.tallies'],
    ['altered', 'UPDATE rating.ratings SET rating = rating + 500'],
  ])('nothing is rated from tables that were %s, until they are rebuilt', async (_, harm) => {
    const [an, binh] = newPlayers(2);
    await copies.apply(finished(an, binh));
    const epoch = async () =>
      (
        await copies.query(
          "SELECT sum(epoch)::int FROM rating.partitions WHERE topic = 'game.lifecycle'",
        )
      )[0].sum;
    const [count, before] = [await published(), await epoch()];
    await copies.query(harm);
    await copies.send(finished(an, binh));
    await waitUntil('a commit to be given up', async () => (await epoch()) > before);
    await copies.rebuild();
    await copies.settle();
    expect([await ratingOf(an), await published()]).toEqual([1231, count + 1]);
  });

  test('games that are rated during two rebuilds at once all count, once', async () => {
    const ids = newPlayers(2);
    const count = await published();
    let [sent, rebuilt] = [0, false];
    const rebuilds = Promise.all([copies.rebuild(), copies.rebuild()]).finally(
      () => (rebuilt = true),
    );
    while (!rebuilt) await copies.apply(finished(...ids, { partition: sent++ % 2 }));
    await rebuilds;
    expect(await copies.ask('getRatings', { playerId: ids[0] })).toMatchObject({
      items: [{ games: sent }],
    });
    expect(await published()).toBe(count + sent);
  });

  test('a game that was passed over is left to the service, which rates it', async () => {
    const [an, binh] = newPlayers(2);
    const game = finished(an, binh);
    await copies.query(
      `WITH sent AS (
         INSERT INTO log.chunks (topic, partition, size, records) VALUES ('game.lifecycle', 0, 1, $1))
       UPDATE rating.partitions SET next_offset = next_offset + 1, epoch = epoch + 1
       WHERE topic = 'game.lifecycle' AND partition = 0`,
      [`${game.gameId} ${JSON.stringify(game)}`],
    );
    const count = await published();
    expect(await copies.rebuild()).toEqual([expect.stringContaining('never published')]);
    await copies.settle();
    expect([await ratingOf(an), await published()]).toEqual([1216, count + 1]);
  });

  test('views, grants and indexes are kept, and what cannot be is named first', async () => {
    const SHAPE = `
      SELECT oid::regclass::text, relkind, relacl::text, reloptions, pg_get_indexdef(oid), pg_get_viewdef(oid)
      FROM pg_class WHERE relnamespace = 'rating'::regnamespace ORDER BY 1`;
    await copies.query(`
      CREATE VIEW rating.best WITH (security_barrier) AS SELECT max(rating) FROM rating.ratings;
      GRANT SELECT ON rating.best, rating.tallies TO PUBLIC;
      CREATE MATERIALIZED VIEW rating.frozen AS TABLE rating.ledger`);
    await expect(copies.rebuild()).rejects.toThrow('materialized view rating.frozen');
    await copies.query('DROP MATERIALIZED VIEW rating.frozen');
    const read = () => Promise.all([copies.query(SHAPE), copies.query('TABLE rating.best')]);
    const before = await read();
    await copies.query('DELETE FROM rating.ratings');
    await copies.rebuild();
    expect(await read()).toEqual(before);
    await copies.query('DROP VIEW rating.best');
  });
}
