import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@crownhead/launcher';
import { ofType, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { startProxy } from '../support/proxy.js';
import { openSocket, overBoth, SOCKETS } from './sockets.fixture.js';

const ONE_WAY_MS = 100;
/** A timer may fire a little early. */
const LEAST_ROUND_TRIP_MS = 2 * ONE_WAY_MS - 5;

export function lag(arena) {
  const farAway = async () => arena.closeLater(await startProxy(arena.system.url, ONE_WAY_MS)).url;

  /** The first player's clock runs, and has run for longer than a round trip through the proxy. */
  async function atThirdPly() {
    const table = await arena.startGame();
    await play(table, OPENING.slice(0, 2));
    await sleep(3 * ONE_WAY_MS);
    const { gameId, first } = table;
    const lags = async () =>
      ofType(await verifiedLog(first, gameId), 'MovePlayed').map(({ data }) => data.lagMs);
    return { first, token: first.session.token, move: { gameId, ply: 3, move: OPENING[2] }, lags };
  }

  test.concurrent.each(SOCKETS)(
    'over %s, a move is credited the round trip of its socket',
    async (kind) => {
      const { token, move, lags } = await atThirdPly();
      const player = await openSocket(arena, kind, { token, url: await farAway() });
      expect(await player.move(move)).toBe('accepted');
      expect((await lags())[2]).toBeGreaterThanOrEqual(LEAST_ROUND_TRIP_MS);
    },
  );

  test.concurrent.each(SOCKETS)(
    'over %s, a pong that does not repeat the ping counts for nothing',
    async (kind) => {
      const { token, move, lags } = await atThirdPly();
      const player = await openSocket(arena, kind, {
        token,
        url: await farAway(),
        autoPong: false,
      });
      player.socket.pong();
      player.socket.pong(Buffer.alloc(8));
      expect(await player.move(move)).toBe('accepted');
      expect(await lags()).toEqual([0, 0, 0]);
    },
  );

  test.concurrent('a socket that plays is measured again', () =>
    overBoth(async (kind) => {
      const { token, move } = await atThirdPly();
      const player = await openSocket(arena, kind, { token });
      const payloads = [];
      player.socket.on('ping', (payload) => payloads.push(payload.length));
      await player.move(move);
      await waitUntil('another ping', () => payloads.includes(8));
    }),
  );

  test.concurrent('a move over plain HTTP gets no credit, even beside a socket', async () => {
    const { first, token, move, lags } = await atThirdPly();
    const url = await farAway();
    await (await openSocket(arena, 'WebSocket', { token, url })).roundTrip();
    await arena.connect({ url, session: first.session }).move(move);
    expect(await lags()).toEqual([0, 0, 0]);
  });

  test.concurrent('a client cannot state its own round trip', async () => {
    const { token, move } = await atThirdPly();
    const player = await openSocket(arena, 'WebSocket', { token });
    expect(await player.move({ ...move, roundTripMs: 900 })).toBe('invalid_request');
  });
}
