import { newsItem, partitionOfGame } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import {
  finishedGame,
  gameRated,
  guests,
  idOf,
  newPool,
  newsOf,
  publish,
  queueUp,
} from './queue.fixture.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const numbered = (...items) =>
  items.map((item, index) => ({ seq: index + 1, at: expect.any(String), ...item }));

export function news(arena) {
  describe.each(FACES)('%s', (face) => {
    test('both are told of a pairing, and may queue again without ever polling', async () => {
      const both = await guests(arena, 2, { face });
      expect(await both[0].listNews({})).toEqual({ items: [], hasMore: false, lastSeq: 0 });
      const terms = newPool();
      const tickets = await Promise.all(both.map((client) => queueUp(client, terms)));
      const told = await Promise.all(both.map((client) => newsOf(client, 1)));
      const [[{ gameId }]] = told;
      expect(told).toEqual(
        tickets.map(({ id }) => numbered({ type: 'Paired', ticketId: id, gameId })),
      );
      expect(await both[0].getGame({ gameId })).toMatchObject(terms);
      const next = await both[0].createTicket(terms);
      expect(next.id).not.toBe(tickets[0].id);
    });

    test('the other player is told of an accepted link and an offer, and both of the rematch', async () => {
      const [host, friend] = await guests(arena, 2, { face });
      const { code } = await host.createInvite({ variant: 'american' });
      const game = await friend.acceptInvite({ code });
      await host.resign(game);
      const offer = () => friend.offerRematch(game, { idempotencyKey: 'k' });
      const [offered] = [await offer(), await offer()];
      await host.cancelRematch(game);
      await host.cancelRematch(game);
      const countered = await host.offerRematch(game);
      const { gameId } = await friend.offerRematch(game);

      const started = { type: 'RematchStarted', gameId, previousGameId: game.gameId };
      const { items } = await host.listNews({});
      expect(items.map((item) => newsItem.parse(item))).toEqual(
        numbered(
          { type: 'InviteAccepted', ...game, code },
          { type: 'RematchOffered', ...game, expiresAt: offered.expiresAt },
          started,
        ),
      );
      expect((await friend.listNews({})).items).toEqual(
        numbered(
          { type: 'RematchCancelled', ...game },
          { type: 'RematchOffered', ...game, expiresAt: countered.expiresAt },
          started,
        ),
      );
    });
  });

  test.concurrent.each(FACES)(
    '%s: a change of rating is told once though its record repeats, 100 to a page',
    async (face) => {
      const both = await guests(arena, 2, { face });
      const events = upTo(102).map((seq) => gameRated(both, 'spanish', seq, 2 * seq));
      await publish(arena, 'rating.events', [events[0], ...events.slice(0, 101)]);
      await newsOf(both[0], 101);
      await publish(arena, 'rating.events', events.slice(99));
      await newsOf(both[0], 102);

      for (const [side, client] of both.entries()) {
        const all = numbered(
          ...events.map(({ gameId, variant, entries }) => {
            const { before, after } = entries[side];
            return { type: 'RatingChanged', gameId, variant, before, after, cause: 'game' };
          }),
        );
        expect([await client.listNews({}), await client.listNews({ after: 100 })]).toEqual([
          { items: all.slice(0, 100), hasMore: true, lastSeq: 102 },
          { items: all.slice(100), hasMore: false, lastSeq: 102 },
        ]);
      }
    },
  );

  test.concurrent('a start is told once though its record repeats', async () => {
    const { gameId, first, second } = await finishedGame(arena);
    const [host, friend] = [first, second].map((each) => ({ id: idOf(each), computer: null }));
    const data = {
      ...newPool(),
      options: {},
      mode: 'friend',
      players: { first: host, second: friend },
    };
    const start = {
      gameId,
      seq: 1,
      type: 'GameStarted',
      version: 1,
      at: new Date().toISOString(),
      data,
    };
    const last = { ...start, gameId: `g${partitionOfGame(gameId)}-0000000000000end` };
    await publish(arena, 'game.lifecycle', [start, start, last]);
    const read = 'SELECT FROM matchmaking.started_games WHERE id = $1';
    await waitUntil('the records', async () => (await arena.query(read, [last.gameId])).length > 0);
    expect(await first.listNews({})).toMatchObject({ lastSeq: 1, items: [{ gameId }] });
  });

  test('a computer is told nothing of its rematch', async () => {
    const player = await arena.guest();
    const game = await player.createBotGame({ variant: 'american', level: 'easy', side: 'first' });
    await player.resign(game);
    const { gameId } = await player.offerRematch(game);
    expect((await player.listNews({})).items).toMatchObject([{ type: 'RematchStarted', gameId }]);
    const counters = "SELECT FROM matchmaking.news_counters WHERE player_id LIKE 'computer-%'";
    expect(await arena.query(counters)).toEqual([]);
  });

  test('news that is written at once, by every copy, has no gap and no repeat', async () => {
    const both = await guests(arena, 2);
    const deadlocks = () => arena.system.logs().split('deadlock detected').length;
    const before = deadlocks();
    async function playTwice(number) {
      const [host, friend] = number % 2 === 0 ? both : both.toReversed();
      const { code } = await host.createInvite({ variant: 'american' });
      const game = await friend.acceptInvite({ code });
      await host.resign(game);
      await Promise.all(both.map((player) => player.offerRematch(game)));
    }
    await Promise.all(upTo(16).map(playTwice));

    const told = await Promise.all(both.map(async (each) => (await each.listNews({})).items));
    for (const items of told) expect(items.map(({ seq }) => seq)).toEqual(upTo(items.length));
    const counts = ['InviteAccepted', 'RematchOffered', 'RematchStarted'].map(
      (type) => told.flat().filter((item) => item.type === type).length,
    );
    expect(counts).toEqual([16, 16, 32]);
    expect(deadlocks()).toBe(before);
  });
}
