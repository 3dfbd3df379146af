import { batchedReads, operations } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { play } from '../support/games.js';
import { signIn } from '../support/sign-in.js';
import { runCounted } from './counted-reads.fixture.js';
import { STAFF_FEATURES } from './staff/index.js';

const variant = 'brazilian';
const FRIEND_GAMES = 18;

const PROFILE = `query ($id: ID!, $first: Int) {
  playerGames(playerId: $id, first: $first) { nodes {
    gameId
    ratingChanges { side after }
    game {
      fen
      events { items { seq } }
      players { first { ...Seat } second { ...Seat } }
    }
  } }
}
fragment Seat on Seat {
  ratings { variant rating games provisional }
  ratingHistory(variant: "${variant}", first: 1) { nodes { after } }
  games(first: 1) { nodes { gameId } }
}`;

export function relations(arena) {
  let host, rival;

  async function ask(client, query, variables) {
    const response = await fetch(`${arena.system.url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${client.session?.token ?? client}`,
      },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }

  async function playRanked(opponent) {
    await opponent.createTicket({ variant, rated: true });
    const { id: ticketId } = await host.createTicket({ variant, rated: true });
    let gameId;
    await waitUntil(
      'a pairing',
      async () => ({ gameId } = await host.getTicket({ ticketId })).gameId,
    );
    const { players } = await host.getGame({ gameId });
    const [first, second] = players.first.id === idOf(host) ? [host, opponent] : [opponent, host];
    await play({ gameId, first, second }, ['c3-d4', 'f6-g5']);
    await opponent.resign({ gameId });
    await waitUntil('ratings', async () => (await host.getRatingChanges({ gameId })).items.length);
  }

  beforeAll(async () => {
    [host, rival] = await Promise.all([signIn(arena, { nickname: 'An' }), signIn(arena)]);
    const playFriend = async () => {
      const { code } = await host.createInvite({ variant });
      await (await arena.guest()).acceptInvite({ code });
    };
    await Promise.all(Array.from({ length: FRIEND_GAMES }, playFriend));
    await playRanked(await signIn(arena));
    await playRanked(rival);
  }, 60_000);

  test('a page of 20 with every relation takes the requests and statements of a page of 2', async () => {
    const id = idOf(host);
    const small = await runCounted(arena, id, PROFILE, { id, first: 2 });
    const large = await runCounted(arena, id, PROFILE, { id, first: 20 });
    expect([small.errors, large.errors]).toEqual([undefined, undefined]);
    expect(large.data.playerGames.nodes).toHaveLength(20);
    expect(large.requests).toEqual(
      [
        '/procedures/listPlayerGames',
        ...[...batchedReads].map((name) => `/batches/${name}`),
      ].sort(),
    );
    expect(small.requests).toEqual(large.requests);
    // One for each request, and one more to replay the games.
    expect([small.statements, large.statements]).toEqual([8, 8]);
    // Each is still authorised and counted alone: the list, and three for each game and player.
    expect([small.dispatched, large.dispatched]).toEqual([1 + 3 * (2 + 3), 1 + 3 * (20 + 21)]);
  });

  test.concurrent('each relation in a batch gives what its own request gives', async () => {
    const pick = (items, ...names) =>
      items.map((item) => Object.fromEntries(names.map((name) => [name, item[name]])));
    const seatOf = async ({ id: playerId }) => ({
      ratings: (await host.getRatings({ playerId })).items,
      ratingHistory: {
        nodes: pick((await host.listRatingHistory({ playerId, variant, limit: 1 })).items, 'after'),
      },
      games: { nodes: pick((await host.listPlayerGames({ playerId, limit: 1 })).items, 'gameId') },
    });
    const nodeOf = async ({ gameId, players }) => ({
      gameId,
      ratingChanges: pick((await host.getRatingChanges({ gameId })).items, 'side', 'after'),
      game: {
        fen: (await host.getGame({ gameId })).fen,
        events: { items: pick((await host.listGameEvents({ gameId })).items, 'seq') },
        players: { first: await seatOf(players.first), second: await seatOf(players.second) },
      },
    });
    const { items } = await host.listPlayerGames({ playerId: idOf(host), limit: 5 });
    const nodes = await Promise.all(items.map(nodeOf));
    expect(nodes.map(({ ratingChanges }) => ratingChanges.length)).toEqual([2, 2, 0, 0, 0]);
    expect(await ask(host, PROFILE, { id: idOf(host), first: 5 })).toEqual({
      data: { playerGames: { nodes } },
    });
  });

  test.concurrent('a relation hides private games, and is refused alone', async () => {
    const games = 'games { nodes { mode } }';
    const { data, errors } = await ask(
      rival,
      `{ host: player(id: "${idOf(host)}") { nickname ${games} }
         me { ${games} ratingHistory(variant: "chess") { nodes { seq } } } }`,
    );
    const ranked = { mode: 'ranked' };
    expect(data).toEqual({
      host: { nickname: 'An', games: { nodes: [ranked, ranked] } },
      me: { games: { nodes: [ranked] }, ratingHistory: null },
    });
    expect(errors).toMatchObject([
      { path: ['me', 'ratingHistory'], extensions: { code: 'unknown_variant' } },
    ]);
    expect((await ask(host, `{ me { ${games} } }`)).data.me.games.nodes).toHaveLength(20);
  });

  test("in every list, an edge's cursor is the one that REST would give", async () => {
    const token = (await admin(arena, 'token')).output;
    const operator = bearing(arena, token);
    const guests = await Promise.all([1, 2, 3, 4].map(() => arena.guest()));
    for (const guest of guests) {
      await operator.grantRole({ playerId: idOf(guest), role: 'analyst' });
      const timeControl = { kind: 'fischer', mainMs: 777_000, incrementMs: 0 };
      await guest.createTicket({ variant, timeControl });
    }
    await waitUntil('two games', async () => (await host.listLiveGames({ variant })).items[1]);

    const playerId = idOf(host);
    const inputs = {
      listStaff: {},
      listLiveGames: { variant },
      listPlayerGames: { playerId },
      listRatingHistory: { playerId, variant },
      getLeaderboard: { variant },
    };
    // The lists of admins and analysts are paged through in their own features' tests.
    const lists = Object.keys(operations).filter(
      (name) => operations[name].cursorAfter && !STAFF_FEATURES.some(({ table }) => name in table),
    );
    expect(Object.keys(inputs).sort()).toEqual(lists.sort());
    for (const [name, input] of Object.entries(inputs)) {
      const given = Object.entries(input).map(([key, value]) => `${key}: "${value}"`);
      const query = `query ($after: String) { list: ${operations[name].graphql.field}(${given} first: 2 after: $after) {
        edges { cursor } pageInfo { endCursor } } }`;
      const { edges, pageInfo } = (await ask(token, query)).data.list;
      const { nextCursor } = await operator[name]({ ...input, limit: 1 });
      expect(edges).toEqual([{ cursor: nextCursor }, { cursor: pageInfo.endCursor }]);
      expect((await ask(token, query, { after: nextCursor })).data.list.edges[0]).toEqual(edges[1]);
    }
  });

  test.concurrent('news and rating changes lead to their games', async () => {
    const game = { mode: 'ranked', result: { reason: 'resignation' } };
    const fields = 'game { mode result { reason } }';
    const { data } = await ask(
      rival,
      `{ news { items { ${fields} } } me { ratingHistory(variant: "${variant}") { nodes { ${fields} } } } }`,
    );
    expect([data.news.items[0], data.me.ratingHistory.nodes[0]]).toEqual([{ game }, { game }]);
  });

  test.concurrent('the last page says so, and nothing comes after its end', async () => {
    const query = `query ($after: String) { me { games(first: 20, after: $after) {
      pageInfo { hasNextPage endCursor } } } }`;
    const pageAfter = async (after) => (await ask(host, query, { after })).data.me.games.pageInfo;
    const last = await pageAfter(null);
    expect(last).toEqual({ hasNextPage: false, endCursor: expect.any(String) });
    expect(await pageAfter(last.endCursor)).toEqual({ hasNextPage: false, endCursor: null });
  });

  test.concurrent.each([
    ['first: 0', /^first: /],
    ['first: 101', /^first: /],
    ['after: "elsewhere"', /^after: /],
  ])('a page with %s is refused by the name of its argument', async (given, message) => {
    const { errors } = await ask(host, `{ liveGames(${given}) { nodes { gameId } } }`);
    expect(errors).toMatchObject([
      { message: expect.stringMatching(message), extensions: { code: 'invalid_request' } },
    ]);
  });

  test.concurrent('the cost follows `first`, however it is given', async () => {
    const nested = (first, variable = '') => `query ${variable} { me { games${first} { nodes {
      players { first { games${first} { ...Ids } } } } } } }
      fragment Ids on GameSummaryConnection { edges { cursor node { gameId variant mode status endedAt } } }`;
    const outcomes = [];
    for (const [query, variables] of [
      [nested('(first: 20)')],
      [nested('(first: $n)', '($n: Int)'), { n: 20 }],
      [nested('(first: $n)', '($n: Int = 20)')],
      [nested('(first: 100)')],
      // By now the document is cached.
      [nested('(first: $n)', '($n: Int)'), { n: 100 }],
      [nested('(first: $n)', '($n: Int = 100)')],
      [nested('')],
    ])
      outcomes.push((await ask(host, query, variables)).errors?.[0].message ?? 'accepted');
    expect(outcomes).toEqual([
      ...Array(3).fill('accepted'),
      ...Array(4).fill(expect.stringMatching('costs more')),
    ]);
  });
}
