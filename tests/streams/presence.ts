import { FACES } from '../support/arena.js';
import { play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { openRawSocket } from '../support/raw-socket.js';
import { openSocket, SOCKETS, untilRead, untilTold } from './sockets.fixture.js';

export function presence(arena) {
  async function watcher(kind, gameId, client, gateway = 0) {
    const url = arena.system.urls.at(gateway);
    const socket = await openSocket(arena, kind, { token: client?.session.token, url });
    expect(await socket.watch(gameId)).toBe('accepted');
    return socket;
  }

  test.concurrent.each(SOCKETS)(
    'over %s, players and spectators come and go, on any gateway',
    async (kind) => {
      const { gameId, first, second } = await arena.startGame();
      const witness = await watcher(kind, gameId);
      await untilTold(witness, false, false, 1);

      const [an, binh, stranger] = await Promise.all([
        watcher(kind, gameId, first),
        watcher(kind, gameId, second, -1),
        watcher(kind, gameId, await arena.guest(), -1),
      ]);
      for (const socket of [witness, an, binh, stranger]) await untilTold(socket, true, true, 2);

      binh.socket.terminate();
      await untilTold(witness, true, false, 2);
      await Promise.all([an.unwatch(gameId), stranger.unwatch(gameId)]);
      await untilTold(witness, false, false, 1);
      expect((await first.getGame({ gameId })).seq).toBe(1);
    },
  );

  test.concurrent.each(SOCKETS)(
    'over %s, a player is connected until their last socket has gone',
    async (kind) => {
      const { gameId, first } = await arena.startGame();
      const [phone, laptop, witness] = await Promise.all([
        watcher(kind, gameId, first),
        watcher(kind, gameId, first, -1),
        watcher(kind, gameId),
      ]);
      await untilTold(phone, true, false, 1);
      await untilTold(laptop, true, false, 1);
      phone.socket.terminate();
      witness.socket.terminate();
      await untilTold(laptop, true, false, 0);
      laptop.socket.terminate();
      await untilRead(first, gameId, false, false, 0);
    },
  );

  test.concurrent.each(SOCKETS)('over %s, a computer is always connected', async (kind) => {
    const player = await arena.guest();
    const terms = { variant: 'american', level: 'easy', side: 'first' };
    const { gameId } = await player.createBotGame(terms);
    await untilRead(player, gameId, false, true, 0);
    await untilTold(await watcher(kind, gameId, player), true, true, 0);
  });

  test.concurrent.each(SOCKETS)(
    'over %s, a player who signs out is left a spectator',
    async (kind) => {
      const { gameId, first } = await arena.startGame();
      const socket = await watcher(kind, gameId, first);
      await untilTold(socket, true, false, 0);
      await first.signOut({});
      await untilTold(socket, false, false, 1);
    },
  );

  test.concurrent.each(SOCKETS)(
    'over %s, a game that is not there has no presence',
    async (kind) => {
      const socket = await openSocket(arena, kind);
      for (const gameId of ['g0-0000000000000000', 'g9999-0000000000000000', 'nonsense'])
        expect(await socket.watch(gameId)).toBe('game_not_found');
      expect(socket.presences).toEqual([]);
    },
  );

  test.concurrent.each(FACES)(
    'over %s, a game is read with its offer and presence',
    async (face) => {
      const table = await arena.startGame({ face });
      const { gameId, first, second } = table;
      await play(table, OPENING.slice(0, 2));
      const { seq } = await first.offerDraw({ gameId, ply: 2 });
      await Promise.all([watcher('WebSocket', gameId, first), watcher('GraphQL', gameId)]);
      await untilRead(second, gameId, true, false, 1);
      expect((await second.getGame({ gameId })).drawOffer).toEqual({ by: 'first', seq });
    },
  );

  test.concurrent(
    'presence follows who a socket is, and is sent only to one that asks',
    async () => {
      const { gameId, first, second } = await arena.startGame();
      const [witness, plain] = [await watcher('WebSocket', gameId), await openRawSocket(arena)];
      await plain.ask({ type: 'subscribe', id: 1, gameId });
      await untilTold(witness, false, false, 2);
      await plain.ask({ type: 'auth', id: 2, token: first.session.token });
      await untilTold(witness, true, false, 1);
      await plain.ask({ type: 'auth', id: 3, token: second.session.token });
      await untilTold(witness, false, true, 1);
      expect(await plain.ask({ type: 'ping', id: 4 })).toEqual({ type: 'ack', id: 4 });
      expect(plain.presences).toEqual([]);
    },
  );

  test.concurrent('subscribing again tells the state again, and shows no absence', async () => {
    const { gameId, first } = await arena.startGame();
    const player = await watcher('WebSocket', gameId, first);
    await untilTold(player, true, false, 0);
    const witness = await watcher('WebSocket', gameId, undefined, -1);
    await untilTold(witness, true, false, 1);
    for (let again = 0; again < 3; again++) {
      await player.watch(gameId, 1);
      await untilTold(player, true, false, 1);
      player.presences.length = 0;
    }
    expect(witness.presences.filter(({ connected }) => !connected.first)).toEqual([]);
  });
}
