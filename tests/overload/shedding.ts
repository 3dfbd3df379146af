import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@crownhead/launcher';
import { forwardedFor } from '../play/limits.fixture.js';
import { ofType, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { openRawSocket } from '../support/raw-socket.js';

/** A command waits for one commit and then its own: late, yet quick enough for a good heartbeat. */
const SLOW_DISK = `
  CREATE FUNCTION public.slow() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(0.44); RETURN NULL; END';
  CREATE TRIGGER slow AFTER UPDATE ON game.partitions EXECUTE FUNCTION public.slow()`;

const isShed = ({ message }) => message?.startsWith('Too many moves are waiting');

export function shedding(arena) {
  async function socketAt(address, client) {
    const { token } = (client ?? (await arena.guest())).session;
    const raw = await openRawSocket(arena, token, undefined, forwardedFor(address));
    const answers = [];
    raw.socket.on('message', (text) => answers.push(JSON.parse(text)));
    return { ...raw, answers };
  }
  const illegalMove = (gameId) => ({ type: 'move', id: 1, gameId, ply: 3, move: '1-32' });
  const speedUp = () => arena.query('DROP FUNCTION IF EXISTS public.slow CASCADE');
  const statusOf = async (path, body) => {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' } };
    const request = body && { ...post, body: JSON.stringify(body) };
    const response = await fetch(arena.system.url + path, request);
    await response.arrayBuffer();
    return [response.status, response.headers.get('retry-after')];
  };
  afterEach(speedUp);

  test('new games go first and moves last, a shed move costs no time, and all comes back', async () => {
    const table = await arena.startGame();
    const { gameId, first, second } = table;
    const crowd = await Promise.all(
      Array.from({ length: 20 }, (_, number) => socketAt(`192.0.2.${number}`)),
    );
    const [mover, prober] = [await socketAt('192.0.2.50', first), await socketAt('192.0.2.51')];
    await play(table, OPENING.slice(0, 2));

    // In one write, so that both meet the same state. Unless shed, they are refused as invalid.
    const probes = setInterval(() => {
      prober.socket._socket.cork();
      for (const type of ['createGuest', 'getPlayer']) prober.send({ type, id: type });
      prober.socket._socket.uncork();
    }, 100);
    await arena.query(SLOW_DISK);
    const flood = setInterval(() => {
      for (const { send } of [...crowd, ...crowd, mover]) send(illegalMove(gameId));
    }, 40);
    try {
      await waitUntil("the player's move to be shed", () => mover.answers.some(isShed));
      const shedAt = Date.now();
      const { refreshToken, player } = second.session;
      expect(
        await Promise.all([
          statusOf('/v1/guests', { nickname: 'Chi' }),
          statusOf(`/v1/players/${player.id}`),
          statusOf(`/v1/games/${gameId}`),
          statusOf('/v1/tokens/refresh', { refreshToken }),
        ]),
      ).toEqual([
        [503, '5'],
        [503, '3'],
        [200, null],
        [200, null],
      ]);
      const returning = await openRawSocket(arena, first.session.token);
      expect(await returning.ask({ type: 'subscribe', id: 1, gameId })).toMatchObject({
        type: 'ack',
      });

      clearInterval(flood);
      await speedUp();
      const { code, retryAfterSeconds } = mover.answers.find(isShed);
      expect([code, retryAfterSeconds]).toEqual(['unavailable', 2]);
      await sleep(retryAfterSeconds * 1_000);
      await play(table, OPENING.slice(2, 3), 3);
      const log = await verifiedLog(first, gameId);
      const [, before, shed] = ofType(log, 'MovePlayed');
      expect(ofType(log, 'ClockCredited')).not.toEqual([]);
      expect(shed.data.spentMs).toBeLessThanOrEqual(shedAt - Date.parse(before.at));

      await waitUntil('recovery', () =>
        prober.answers.slice(-2).every(({ code }) => code === 'invalid_request'),
      );
    } finally {
      clearInterval(flood);
      clearInterval(probes);
    }
    const shedOf = (type) =>
      prober.answers.filter(({ id }) => id === type).map(({ code }) => code === 'unavailable');
    const guests = shedOf('createGuest');
    const states = shedOf('getPlayer').map(
      (read, index) => `guests ${guests[index]}, reads ${read}`,
    );
    expect(new Set(states)).toEqual(
      new Set(['guests false, reads false', 'guests true, reads false', 'guests true, reads true']),
    );
    await arena.startGame();
  });

  test("an address's flood of moves is refused as its own fault, and its neighbour moves", async () => {
    const { gameId, first } = await arena.startGame();
    const flooders = await Promise.all([1, 2, 3].map(() => socketAt('192.0.2.99')));
    const neighbour = await socketAt('192.0.2.99', first);
    await arena.query(SLOW_DISK);
    for (const { send } of flooders)
      for (let sent = 0; sent < 900; sent++) send(illegalMove(gameId));
    const answers = () => flooders.flatMap((flooder) => flooder.answers);
    await waitUntil('a refusal', () => answers().some(({ code }) => code === 'rate_limited'));

    const move = { type: 'move', id: 1, gameId, ply: 1, move: OPENING[0] };
    const moving = neighbour.ask(move);
    await speedUp();
    expect(await moving).toMatchObject({ type: 'ack' });
    expect(answers().filter(isShed)).toEqual([]);
  });
}
