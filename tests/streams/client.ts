import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { startProxy } from '../support/proxy.js';
import { ageNews, makeNews, seqsOf } from './news.js';
import { collect, eventually, presenceOf, untilRead } from './sockets.fixture.js';

export function client(arena) {
  async function behindProxy({ session }) {
    const proxy = arena.closeLater(await startProxy(arena.system.url));
    return { proxy, far: arena.connect({ url: proxy.url, session }) };
  }
  const untilHeard = ({ items }, seqs) => eventually(() => seqsOf(items), seqs);

  test.concurrent(
    'a view keeps up with moves, offers and presence, through an outage',
    async () => {
      const table = await arena.startGame();
      const { gameId, first, second } = table;
      const { proxy, far } = await behindProxy(first);
      const leave = new AbortController();
      const view = collect(far.view(gameId, leave));
      const untilShown = (ply, offeredBy, ...presence) =>
        eventually(() => {
          const game = view.items.at(-1);
          return [game?.ply, game?.drawOffer?.by, game?.presence];
        }, [ply, offeredBy, presenceOf(...presence)]);

      await untilShown(0, null, true, false, 0);
      await play(table, OPENING.slice(0, 2));
      await untilShown(2, null, true, false, 0);

      proxy.goDown();
      await untilRead(second, gameId, false, false, 0);
      const presences = [];
      collect(second.watch(gameId, { onPresence: (presence) => presences.push(presence) }));
      await play(table, OPENING.slice(2, 3), 3);
      await second.offerDraw({ gameId, ply: 3 });
      proxy.comeUp();
      await untilShown(3, 'second', true, true, 0);
      await eventually(() => presences.at(-1), presenceOf(true, true, 0));

      leave.abort();
      await eventually(() => [view.ending, presences.at(-1)], ['done', presenceOf(false, true, 0)]);
    },
  );

  test.concurrent('a view of no game fails, and so does news with no player', async () => {
    const nobody = arena.connect();
    const streams = [nobody.view('g0-0000000000000000'), nobody.news(), nobody.news({ after: 0 })];
    const kept = streams.map(collect);
    await eventually(
      () => kept.map(({ ending }) => ending),
      ['game_not_found', 'unauthenticated', 'unauthenticated'],
    );
  });

  test.concurrent('news resumes after an outage, for each reader from its own place', async () => {
    const host = await arena.guest();
    const { proxy, far } = await behindProxy(host);
    await makeNews(arena, host);
    await ageNews(arena, host);
    await makeNews(arena, host);
    const [fromStart, later] = [0, 2].map((after) => collect(far.news({ after })));
    await untilHeard(fromStart, [2]);
    proxy.goDown();
    await makeNews(arena, host);
    proxy.comeUp();
    await makeNews(arena, host);
    await untilHeard(fromStart, [2, 3, 4]);
    await untilHeard(later, [3, 4]);
  });

  test.concurrent(
    'news outlasts a change of role, and fails after a sign-out elsewhere',
    async () => {
      const host = await arena.guest();
      const { token } = host.session;
      const news = collect(host.news({ after: 0 }));
      await makeNews(arena, host);
      await untilHeard(news, [1]);
      const operator = bearing(arena, (await admin(arena, 'token')).output);
      await operator.grantRole({ playerId: idOf(host), role: 'analyst' });
      await eventually(() => host.session.token === token, false);
      await makeNews(arena, host);
      await untilHeard(news, [1, 2]);

      await arena.connect({ session: host.session }).signOut({});
      await eventually(() => news.ending, 'invalid_token');
    },
  );

  test.concurrent('news ends when the client becomes another player', async () => {
    const host = await arena.guest();
    const before = collect(host.news({ after: 0 }));
    await makeNews(arena, host);
    await untilHeard(before, [1]);
    await host.createGuest({ nickname: 'Chi' });
    const after = collect(host.news({ after: 0 }));
    const gameId = await makeNews(arena, host);
    await untilHeard(after, [1]);
    expect([before.ending, before.items.length, after.items[0].gameId]).toEqual([
      'done',
      1,
      gameId,
    ]);
  });
}
