import { isRunning, waitUntil } from '@crownhead/launcher';
import { emptyQueue } from '../matchmaking/queue.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf, play } from '../support/games.js';
import { mode } from '../support/servers.js';
import { signIn } from '../support/sign-in.js';
import { expectBalancedBooks, holdUpCommits } from './books.fixture.js';

const OPENINGS = {
  REST: { variant: 'american', moves: ['11-15', '23-19'] },
  GraphQL: { variant: 'russian', moves: ['c3-d4', 'f6-g5'] },
  WebSocket: { variant: 'international', moves: ['32-28', '19-23'] },
};

const idOf = (client) => client.session.player.id;

async function poll(what, read, isDone) {
  let answer;
  await waitUntil(what, async () => isDone((answer = await read())));
  return answer;
}

async function tableOf(gameId, clients) {
  const { players, ...game } = await clients[0].getGame({ gameId });
  expect(game.mode).toBe('ranked');
  const seated = (side) => clients.find((client) => idOf(client) === players[side].id);
  return { gameId, first: seated('first'), second: seated('second'), players };
}

async function pairRanked(arena, variant, face = 'REST') {
  await emptyQueue(arena);
  const { urls } = arena.system;
  const clients = await Promise.all([
    signIn(arena, { face, nickname: 'An', url: urls[0] }),
    signIn(arena, { face, nickname: 'Bình', url: urls.at(-1) }),
  ]);
  const tickets = await Promise.all(
    clients.map(async (client) => {
      const { id: ticketId } = await client.createTicket({ variant, rated: true });
      return poll(
        'a pairing',
        () => client.getTicket({ ticketId }),
        ({ gameId }) => gameId,
      );
    }),
  );
  expect(tickets[1].gameId).toBe(tickets[0].gameId);
  return tableOf(tickets[0].gameId, clients);
}

async function rematch({ gameId, first, second }) {
  await first.offerRematch({ gameId });
  return tableOf((await second.offerRematch({ gameId })).gameId, [first, second]);
}

async function changesOf({ gameId, first }) {
  const read = () => first.getRatingChanges({ gameId });
  return (await poll('the game to be rated', read, ({ items }) => items.length > 0)).items;
}

function ratingNewsOf(client) {
  const read = async () =>
    (await client.listNews({})).items.filter(({ type }) => type === 'RatingChanged');
  return poll('news of the rating', read, ({ length }) => length > 0);
}

/** Others may be listed too, so it checks every rank, and gives these players' places without theirs. */
async function placesOf(reader, variant, players) {
  const { items, nextCursor, total, own } = await reader.getLeaderboard({ variant, limit: 100 });
  expect([total, nextCursor]).toEqual([items.length, null]);
  expect(own).toEqual(items.find(({ player }) => player.id === idOf(reader)));
  for (const { rank, rating } of items)
    expect(rank).toBe(1 + items.filter((other) => other.rating > rating).length);
  return items
    .filter(({ player }) => players.some(({ id }) => id === player.id))
    .map(({ rank, ...place }) => place);
}

export function rankedPlay(arena) {
  test.each(FACES)(
    '%s: two sign in, play ranked, are rated and listed, and rematch',
    async (face) => {
      const { variant, moves } = OPENINGS[face];
      const table = await pairRanked(arena, variant, face);
      const { gameId, first, second, players } = table;
      await play(table, moves);
      expect(await first.getRatingChanges({ gameId })).toEqual({ items: [] });
      await second.resign({ gameId });

      const [winner, loser] = [players.first, players.second].map(({ id, nickname }) => ({
        id,
        nickname,
      }));
      expect([winner.nickname, loser.nickname].sort()).toEqual(['An', 'Bình']);
      const change = {
        variant,
        seq: 1,
        before: 1200,
        cause: 'game',
        gameId,
        at: expect.any(String),
      };
      expect(await changesOf(table)).toEqual([
        { ...change, player: winner, side: 'first', after: 1216 },
        { ...change, player: loser, side: 'second', after: 1184 },
      ]);
      const novice = { games: 1, provisional: true };
      expect(await first.getRatings({ playerId: winner.id })).toEqual({
        items: [{ variant, rating: 1216, ...novice }],
      });
      expect(await first.getRatings({ playerId: loser.id })).toEqual({
        items: [{ variant, rating: 1184, ...novice }],
      });
      expect(await placesOf(second, variant, [winner, loser])).toEqual([
        { player: winner, rating: 1216, ...novice },
        { player: loser, rating: 1184, ...novice },
      ]);
      expect((await second.getLeaderboard({ variant: 'spanish' })).own).toBeNull();
      expect([await ratingNewsOf(first), await ratingNewsOf(second)]).toMatchObject(
        [1216, 1184].map((after) => [{ gameId, variant, before: 1200, after }]),
      );

      const again = await rematch(table);
      expect([again.first, again.second].map(idOf)).toEqual([loser.id, winner.id]);
      await play(again, moves);
      await first.resign({ gameId: again.gameId });
      expect((await changesOf(again)).map(({ after }) => after)).toEqual([1201, 1199]);
      const history = { playerId: loser.id, variant, limit: 1 };
      const latest = await second.listRatingHistory(history);
      expect(latest.items).toMatchObject([{ seq: 2, before: 1184, after: 1201 }]);
      expect(await second.listRatingHistory({ ...history, cursor: latest.nextCursor })).toEqual({
        items: [{ ...change, player: loser, side: 'second', after: 1184 }],
        nextCursor: null,
      });

      await second.eraseAccount({ playerId: loser.id });
      const read = () => placesOf(first, variant, [winner, loser]);
      const left = await poll('the erasure', read, ({ length }) => length === 1);
      expect(left).toMatchObject([{ player: winner, rating: 1199 }]);
    },
  );

  test.each(FACES)('%s: a leaderboard needs sign-in, and bad input is refused', async (face) => {
    const [guest, member] = await Promise.all([arena.guest({ face }), signIn(arena, { face })]);
    const [variant, playerId] = ['american', idOf(member)];
    const requests = {
      sign_in_required: [guest.getLeaderboard({ variant })],
      unauthenticated: [arena.connect({ face }).getLeaderboard({ variant })],
      unknown_variant: [
        member.getLeaderboard({ variant: 'chess' }),
        member.listRatingHistory({ playerId, variant: 'a\0b' }),
      ],
      invalid_request: [
        member.getLeaderboard({ variant, cursor: '99999999999.a' }),
        member.getLeaderboard({ variant, limit: 101 }),
        member.listRatingHistory({ playerId, variant, cursor: '1200.a' }),
        member.getRatings({ playerId: 'a\0b' }),
        member.getRatingChanges({ gameId: 'a\0b' }),
      ],
      accepted: [guest.getRatings({ playerId }), guest.listRatingHistory({ playerId, variant })],
    };
    await Promise.all(
      Object.entries(requests).map(async ([code, sent]) =>
        expect(await Promise.all(sent.map(outcomeOf))).toEqual(sent.map(() => code)),
      ),
    );
  });

  test('a game is rated once though the service is killed in the middle of its commit', async () => {
    const { system } = arena;
    const table = await pairRanked(arena, 'pool');
    await play(table, OPENINGS.REST.moves);
    const lock = 'INSERT INTO rating.players VALUES ($1, 1, false)';
    const hold = await holdUpCommits(system.databaseUrl, lock, [idOf(table.first)]);
    await table.second.resign({ gameId: table.gameId });
    await hold.waitFor(1);
    const copies = mode === 'cluster' ? ['rating', 'rating-2'] : ['rating'];
    const pids = copies.map((name) => system.pid(name));
    await Promise.all([
      ...copies.map((name) => system.kill(name)),
      waitUntil('the service to die', () => !pids.some(isRunning)).then(hold.release),
    ]);

    expect((await changesOf(table)).map(({ after }) => after)).toEqual([1216, 1184]);
    const { own } = await table.first.getLeaderboard({ variant: 'pool' });
    expect(own).toMatchObject({ rating: 1216, games: 1 });
    expect(await ratingNewsOf(table.first)).toMatchObject([{ after: 1216 }]);
    await expectBalancedBooks(arena);
  });
}
