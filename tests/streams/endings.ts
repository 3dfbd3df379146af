import { LIMITS } from '@crownhead/contracts';
import { play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { seqsOf } from './news.js';
import { eventually, openSocket, SOCKETS, untilTold } from './sockets.fixture.js';

const typesOf = ({ events }) => events.map(({ type }) => type);

export function endings(arena) {
  test.concurrent.each(SOCKETS)(
    'over %s, a burst of pings queues no pile of pongs',
    async (kind) => {
      const { socket } = await openSocket(arena, kind);
      const pongs = [];
      socket.on('pong', (payload) => pongs.push(String(payload)));
      // In one write, so that they arrive together.
      socket._socket.cork();
      for (let ping = 1; ping <= 1_000; ping++) socket.ping(String(ping));
      socket._socket.uncork();
      await eventually(() => pongs.at(-1), '1000');
      expect([pongs[0], pongs.length < 100]).toEqual(['1', true]);
    },
  );

  test.concurrent.each(SOCKETS)(
    'over %s, a player who returns learns of the offer, presence and ending',
    async (kind) => {
      const { gameId, first, second } = await arena.startGame();
      const enter = async ({ session }, after) => {
        const socket = await openSocket(arena, kind, { token: session.token });
        await socket.watch(gameId, after);
        return socket;
      };
      const lost = await enter(second, 0);
      await eventually(() => typesOf(lost), ['GameCreated']);
      lost.socket.terminate();

      const stayer = await enter(first, 0);
      await first.offerDraw({ gameId, ply: 0 });
      const back = await enter(second, 1);
      await untilTold(back, true, true, 0);
      await eventually(() => typesOf(back), ['DrawOffered']);
      back.socket.terminate();

      await first.resign({ gameId });
      const late = await enter(second, 2);
      await eventually(() => typesOf(late), ['GameEnded']);
      await eventually(() => typesOf(stayer), ['GameCreated', 'DrawOffered', 'GameEnded']);
      // The end of a game closes nothing, so no close can overtake it.
      expect(await stayer.roundTrip()).toBe('accepted');
    },
  );

  test.concurrent(
    'a subscriber who does not read is closed, and has missed nothing before that',
    async () => {
      const table = await arena.startGame({ timeControl: { kind: 'none' } });
      const { gameId } = table;
      const { seq: lastSeq } = await play(table, OPENING);
      const { socket, start } = await openSocket(arena, 'GraphQL');
      const padding = 'x'.repeat(60_000);
      const query = `subscription { it: gameEvents(gameId: "${gameId}") { seq ${padding}: seq } }`;
      // The kernel's own buffers hold several megabytes more.
      const length = Math.ceil((5 * LIMITS.unreadBytes) / padding.length / lastSeq);
      const heard = Array.from({ length }, () => []);
      socket.on('error', () => {}).pause();
      const closed = new Promise((resolve) => socket.once('close', resolve));
      // While the server serves the socket it counts as a spectator, and its closing ends that.
      const spectators = async () => (await table.first.getGame({ gameId })).presence?.spectators;
      start(
        'first',
        `subscription { it: gamePresence(gameId: "${gameId}") { spectators } }`,
        () => {},
      );
      await eventually(spectators, 1);
      heard.forEach((events, id) => start(`${id}`, query, (_, { seq }) => events.push({ seq })));
      await eventually(spectators, 0);
      socket.resume();
      // The server waits only 2 s for its closing frame to be read.
      expect([1013, 1006]).toContain(await closed);

      const all = Array.from({ length: lastSeq }, (_, index) => index + 1);
      for (const events of heard) expect(seqsOf(events)).toEqual(all.slice(0, events.length));
      const cutShort = heard.find((events) => events.length < lastSeq);
      const again = await openSocket(arena, 'GraphQL');
      await again.watch(gameId, cutShort.length);
      await eventually(() => seqsOf([...cutShort, ...again.events]), all);
    },
  );
}
