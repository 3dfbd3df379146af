import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@crownhead/launcher';
import { follow, movesIn, outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { startProxy } from '../support/proxy.js';

export function badNetworks(arena) {
  /** The first player is behind a proxy, has made one move, and watches the game. */
  async function startBehindProxy(face, options) {
    const proxy = arena.closeLater(await startProxy(arena.system.url));
    const connections = [];
    const onConnection = (connected) => connections.push(connected);
    const table = await arena.startGame({
      face,
      host: { url: proxy.url, onConnection, ...options },
    });
    const watch = follow(table.first, table.gameId);
    await watch.upToSeq((await play(table, OPENING.slice(0, 1))).seq);
    return { ...table, proxy, watch, connections };
  }

  async function expectWholeGame({ gameId, first, second, watch }, moves) {
    await first.resign({ gameId });
    const log = await verifiedLog(second, gameId);
    expect(movesIn(log)).toEqual(moves);
    expect(await watch.upToEnd()).toEqual(log);
  }

  test.concurrent('after a long outage it is soon back, with what it missed', async () => {
    const table = await startBehindProxy('WebSocket');
    const { proxy } = table;
    proxy.goDown();
    const playing = play(table, OPENING.slice(1), 2);
    await sleep(12_000);
    proxy.comeUp();
    await playing;

    const gapsMs = proxy.connectedAt.slice(1).map((at, index) => at - proxy.connectedAt[index]);
    expect(Math.max(...gapsMs)).toBeLessThanOrEqual(4_000);
    expect(gapsMs.length).toBeLessThan(20);
    expect(table.connections).toEqual([true, false, true]);
    await expectWholeGame(table, OPENING);
  });

  test.concurrent('it keeps a quiet connection, and replaces a silent one', async () => {
    const table = await startBehindProxy('WebSocket');
    await sleep(5_000);
    expect(table.connections).toEqual([true]);

    table.proxy.silence();
    const { seq } = await play(table, OPENING.slice(1, 2), 2);
    await table.watch.upToSeq(seq);
    expect(table.connections).toEqual([true, false, true]);
    await expectWholeGame(table, OPENING.slice(0, 2));
  });

  describe.each(['REST', 'WebSocket'])('over %s', (face) => {
    test.concurrent('a move whose reply is lost is played once, and acknowledged', async () => {
      const table = await startBehindProxy(face);
      const { gameId, second, proxy } = table;
      await play(table, OPENING.slice(1, 2), 2);
      proxy.loseReplies();
      const moving = play(table, OPENING.slice(2, 3), 3);
      await waitUntil('the move', async () => (await second.getGame({ gameId })).ply === 3);
      await play(table, OPENING.slice(3, 4), 4);
      proxy.cut();

      const { seq } = await moving;
      expect((await verifiedLog(second, gameId))[seq - 1].data).toMatchObject({ ply: 3 });
      await expectWholeGame(table, OPENING.slice(0, 4));
    });

    test.concurrent('a move that vanishes on its way is sent again', async () => {
      const table = await startBehindProxy(face, { timeoutMs: 3_000 });
      table.proxy.silence();
      await play(table, OPENING.slice(1), 2);
      await expectWholeGame(table, OPENING);
    });

    test.concurrent('a game is played through a cut before every move', async () => {
      const table = await startBehindProxy(face);
      for (let ply = 2; ply <= OPENING.length; ply++) {
        table.proxy.cut();
        await play(table, [OPENING[ply - 1]], ply);
      }
      await expectWholeGame(table, OPENING);
    });

    test.concurrent('a move that was given up is not played later', async () => {
      const table = await startBehindProxy(face, { retryForMs: 1_000, timeoutMs: 4_000 });
      const { proxy, connections } = table;
      await play(table, OPENING.slice(1, 2), 2);
      proxy.goDown();
      const outcome = await outcomeOf(play(table, OPENING.slice(2, 3), 3));
      expect(outcome).toMatch(/^(network_error|timeout)$/);
      proxy.comeUp();
      await waitUntil('a new connection', () => connections.length === 3);
      await expectWholeGame(table, OPENING.slice(0, 2));
    });
  });
}
