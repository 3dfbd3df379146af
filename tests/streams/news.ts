import { NEWS_KEPT_DAYS } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { idOf } from '../accounts/accounts.fixture.js';
import { eventually, openSocket, overBoth, SOCKETS } from './sockets.fixture.js';

/** Gives the host one item of news, and returns its game once it is stored. */
export async function makeNews(arena, host) {
  const lastSeq = async () => (await host.listNews({})).lastSeq;
  const before = await lastSeq();
  const { code } = await host.createInvite({ variant: 'american' });
  const { gameId } = await (await arena.guest()).acceptInvite({ code });
  await waitUntil('the news', async () => (await lastSeq()) > before);
  return gameId;
}

export const ageNews = (arena, client) =>
  arena.query("UPDATE matchmaking.news SET at = at - $2 * interval '1 day' WHERE player_id = $1", [
    idOf(client),
    NEWS_KEPT_DAYS + 1,
  ]);

export const seqsOf = (items) => items.map(({ seq }) => seq);

export function news(arena) {
  async function follower(kind, { session }, after, gateway = 0) {
    const url = arena.system.urls.at(gateway);
    const socket = await openSocket(arena, kind, { token: session.token, url });
    await socket.followNews(after);
    return socket;
  }
  const untilHeard = ({ news }, seqs) => eventually(() => seqsOf(news), seqs);

  /** Stores news with no nudge, as if that had been lost. */
  const storeQuietly = (client, count) =>
    arena.query(
      'INSERT INTO matchmaking.news (player_id, item) SELECT $1, $2 FROM generate_series(1, $3)',
      [idOf(client), { type: 'RematchCancelled', gameId: 'g0-0000000000000000' }, count],
    );

  test.concurrent.each(SOCKETS)(
    'over %s, news resumes after any seq, goes live, and reaches nobody else',
    async (kind) => {
      const [host, stranger] = [await arena.guest(), await arena.guest()];
      const gameIds = [await makeNews(arena, host), await makeNews(arena, host)];
      const other = await follower(kind, stranger, 0);
      const cursors = [0, 1, 2];
      const sockets = await Promise.all(cursors.map((at) => follower(kind, host, at, -(at % 2))));
      gameIds.push(await makeNews(arena, host));

      const all = gameIds.map((gameId, at) => ({ seq: at + 1, type: 'InviteAccepted', gameId }));
      for (const after of cursors) {
        await untilHeard(sockets[after], seqsOf(all.slice(after)));
        expect(sockets[after].news).toMatchObject(all.slice(after));
      }
      await other.roundTrip();
      expect(other.news).toEqual([]);
    },
  );

  test.concurrent.each(SOCKETS)('over %s, with no cursor, only new news comes', async (kind) => {
    const host = await arena.guest();
    await makeNews(arena, host);
    const socket = await follower(kind, host);
    // GraphQL does not say when a subscription has begun.
    await waitUntil('news', async () => (await makeNews(arena, host)) && socket.news.length > 0);
    expect(socket.news[0].seq).toBeGreaterThan(1);
  });

  test.concurrent('news whose nudge was lost still comes, however much', () =>
    overBoth(async (kind) => {
      const host = await arena.guest();
      await makeNews(arena, host);
      const socket = await follower(kind, host, 0);
      await untilHeard(socket, [1]);
      await storeQuietly(host, 249);
      await untilHeard(
        socket,
        Array.from({ length: 250 }, (_, index) => index + 1),
      );
    }),
  );

  test.concurrent.each(SOCKETS)(
    'over %s, news that is no longer kept is passed over',
    async (kind) => {
      const host = await arena.guest();
      await storeQuietly(host, 2);
      await ageNews(arena, host);
      const early = await follower(kind, host, 0);
      await makeNews(arena, host);
      await untilHeard(early, [3]);
      await untilHeard(await follower(kind, host, 1), [3]);
    },
  );

  const LAPSES = {
    'a sign-out': (client) => client.signOut({}),
    'an erasure': (client) => client.eraseAccount({ playerId: idOf(client) }),
  };
  const cases = SOCKETS.flatMap((kind) => Object.keys(LAPSES).map((lapse) => [kind, lapse]));

  test.concurrent.each(cases)('over %s, news ends with %s', async (kind, lapse) => {
    const host = await arena.guest();
    await makeNews(arena, host);
    const socket = await follower(kind, host, 0);
    await untilHeard(socket, [1]);
    await LAPSES[lapse](host);
    await eventually(() => socket.newsEndings, ['invalid_token']);
    if (kind === 'GraphQL') await waitUntil('its completion', socket.newsIsComplete);
    else expect(await socket.followNews(0)).toBe('invalid_token');
  });

  test.concurrent('an open socket keeps its player’s ticket alive', () =>
    overBoth(async (kind) => {
      const player = await arena.guest();
      await openSocket(arena, kind, { token: player.session.token });
      const timeControl = {
        kind: 'fischer',
        mainMs: 7_777_000,
        incrementMs: SOCKETS.indexOf(kind),
      };
      const { id } = await player.createTicket({ variant: 'american', timeControl });
      // Dated a day ahead, so that no stand-in comes however long this takes.
      const [{ seen }] = await arena.query(
        `UPDATE matchmaking.tickets SET created_at = now() + interval '1 day' WHERE id = $1
         RETURNING now()::text AS seen`,
        [id],
      );
      const renewed = 'SELECT FROM matchmaking.queue WHERE ticket_id = $1 AND seen_at > $2';
      await waitUntil(
        'a sign of life',
        async () => (await arena.query(renewed, [id, seen])).length,
      );
      await player.cancelTicket({ ticketId: id });
    }),
  );

  test.concurrent(
    'news outlasts a fresh token, and ends when the socket is another’s',
    async () => {
      const [host, other] = [await arena.guest(), await arena.guest()];
      const [socket, witness] = [
        await follower('WebSocket', host),
        await follower('GraphQL', host, 0),
      ];
      const { token } = await host.refreshTokens({ refreshToken: host.session.refreshToken });
      await socket.ask({ type: 'auth', id: 1, token });
      await makeNews(arena, host);
      await untilHeard(socket, [1]);

      await socket.ask({ type: 'auth', id: 2, token: other.session.token });
      expect(socket.newsEndings).toEqual(['unauthenticated']);
      await makeNews(arena, host);
      await untilHeard(witness, [1, 2]);
      await socket.roundTrip();
      expect(seqsOf(socket.news)).toEqual([1]);
    },
  );

  test.concurrent(
    'the ack of followNews says where it starts, and unfollowNews ends it',
    async () => {
      const host = await arena.guest();
      await makeNews(arena, host);
      const witness = await follower('WebSocket', host, 0);
      const socket = await openSocket(arena, 'WebSocket', { token: host.session.token });
      expect(await socket.followNews(-1)).toBe('invalid_request');
      expect(await socket.ask({ type: 'followNews', id: 1 })).toEqual({
        type: 'ack',
        id: 1,
        seq: 1,
      });
      await socket.ask({ type: 'unfollowNews', id: 2 });
      await makeNews(arena, host);
      await untilHeard(witness, [1, 2]);
      await socket.roundTrip();
      expect(socket.news).toEqual([]);
    },
  );
}
