import { expectBalancedBooks } from './books.fixture.js';
import { erased, finished, newPlayers } from './copies.fixture.js';

export function lists(copies) {
  async function pagesOf(name, input) {
    const pages = [await copies.ask(name, input)];
    while (pages.at(-1).nextCursor !== null)
      pages.push(await copies.ask(name, { ...input, cursor: pages.at(-1).nextCursor }));
    return pages.map(({ items }) => items);
  }

  test('equal ratings share a rank, across pages, and an erased player leaves no gap', async () => {
    const variant = 'thai';
    const nobody = { items: [], nextCursor: null, total: 0, own: null };
    expect(await copies.ask('getLeaderboard', { variant, limit: 1 })).toEqual(nobody);
    const [a, b, c, d, e, f, g, h] = newPlayers(8);
    await copies.apply(
      finished(a, b, { variant }),
      finished(c, d, { variant }),
      finished(e, f, { variant }),
      finished(g, h, { variant, winner: null, reason: 'agreement' }),
    );
    const pages = await pagesOf('getLeaderboard', { variant, limit: 2 });
    expect(pages.map((page) => page.map(({ rank, rating }) => `${rank}: ${rating}`))).toEqual([
      ['1: 1216', '1: 1216'],
      ['1: 1216', '4: 1200'],
      ['4: 1200', '6: 1184'],
      ['6: 1184', '6: 1184'],
    ]);
    const listed = pages.flat().map(({ player }) => player.id);
    expect(listed.sort()).toEqual([a, b, c, d, e, f, g, h].sort());
    const seenBy = (playerId) => copies.ask('getLeaderboard', { variant, limit: 1 }, playerId);
    expect(await seenBy(d)).toMatchObject({ total: 8, own: { rank: 6, player: { id: d } } });

    await copies.apply(erased(a), erased(a));
    await copies.apply(erased(a));
    expect(await seenBy(d)).toMatchObject({ total: 7, own: { rank: 5 } });
    expect(await seenBy(a)).toMatchObject({ own: null });
    const left = (await pagesOf('getLeaderboard', { variant, limit: 100 })).flat();
    expect(left.map(({ player }) => player.id).sort()).toEqual([b, c, d, e, f, g, h].sort());
    await expectBalancedBooks(copies);
  });

  test('history comes newest first, and the tenth game ends a provisional rating', async () => {
    const [playerId, other] = newPlayers(2);
    const games = Array.from({ length: 10 }, () => finished(playerId, other));
    const current = async () => (await copies.ask('getRatings', { playerId })).items;
    await copies.apply(...games.slice(0, 9));
    expect(await current()).toMatchObject([{ games: 9, provisional: true }]);
    await copies.apply(games[9]);

    const pages = await pagesOf('listRatingHistory', { playerId, variant: 'american', limit: 5 });
    expect(pages.map((page) => page.map(({ gameId }) => gameId))).toEqual(
      [games.slice(5), games.slice(0, 5)].map((half) => half.map(({ gameId }) => gameId).reverse()),
    );
    expect(await current()).toEqual([
      { variant: 'american', rating: pages[0][0].after, games: 10, provisional: false },
    ]);
  });
}
