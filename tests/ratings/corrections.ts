import { expectBalancedBooks } from './books.fixture.js';
import { banned, erased, finished, newPlayers, unbanned, voided } from './copies.fixture.js';

export function corrections(copies) {
  async function placesOf(variant, ids) {
    const { items, total } = await copies.ask('getLeaderboard', { variant, limit: 100 });
    expect(total).toBe(items.length);
    return items
      .filter(({ player }) => ids.includes(player.id))
      .map(({ player, rating, games }) => [player.id, rating, games]);
  }
  async function changesOf({ gameId }) {
    const { items } = await copies.ask('getRatingChanges', { gameId });
    return items.map(({ cause, before, after }) => [cause, before, after]);
  }

  afterEach(() => expectBalancedBooks(copies));

  test('a void gives back the points that its game moved, once, and leaves later games', async () => {
    const ids = newPlayers(3);
    const [an, binh, chi] = ids;
    const game = finished(an, binh, { variant: 'thai' });
    await copies.apply(game);
    await copies.apply(finished(an, chi, { variant: 'thai', partition: 1 }));
    await copies.apply(voided(game), voided(game));
    await copies.apply(game, voided(game));

    expect(await changesOf(game)).toEqual([
      ['game', 1200, 1216],
      ['game', 1200, 1184],
      ['void', 1231, 1215],
      ['void', 1184, 1200],
    ]);
    expect(await placesOf('thai', ids)).toEqual([
      [an, 1215, 1],
      [chi, 1185, 1],
    ]);
    expect(await copies.ask('getRatings', { playerId: binh })).toEqual({ items: [] });
    const history = await copies.ask('listRatingHistory', {
      playerId: binh,
      variant: 'thai',
      limit: 9,
    });
    expect(history.items).toMatchObject([
      { seq: 2, cause: 'void' },
      { seq: 1, cause: 'game' },
    ]);
  });

  test('a result and its void may come in one batch, and an unrated game has none', async () => {
    const ids = newPlayers(2);
    const [game, quick] = [finished(...ids), finished(...ids, { mode: 'quick' })];
    await copies.apply(game, voided(game), quick, voided(quick), game, voided(game));
    expect((await changesOf(game)).map(([, , after]) => after)).toEqual([1216, 1184, 1200, 1200]);
    expect(await changesOf(quick)).toEqual([]);
    expect(await placesOf('american', ids)).toEqual([]);
  });

  test('a banned player is off the leaderboard until unbanned, whatever the log repeats', async () => {
    const [an, binh] = newPlayers(2);
    const game = () => finished(an, binh, { variant: 'thai' });
    await copies.apply(game(), banned(an, 3));
    await copies.apply(game());
    expect(await placesOf('thai', [an])).toEqual([]);
    await copies.apply(unbanned(an, 4));
    await copies.apply(banned(an, 3));
    expect(await placesOf('thai', [an])).toEqual([[an, 1231, 2]]);
    await copies.apply(banned(an, 5), erased(an, 6), unbanned(an, 7));
    expect(await placesOf('thai', [an])).toEqual([]);
  });
}
