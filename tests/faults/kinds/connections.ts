import { openRawSocket } from '../../support/raw-socket.js';
import { isInPlay } from '../history.js';
import { insist } from './probes.js';

const REPLIES_LOST = 5;
const ASKED_AT_ONCE = 20;

export const CONNECTION_FAULTS = {
  "a cut before the reply to game's commit": {
    uses: [],
    stopsClocks: true,
    deal: ({ system, mischief }) =>
      mischief.loseReply(system.databaseUrl, /graceUntil.*MovePlayed/),
  },
  "a cut before the reply to rating's commit": {
    uses: [],
    deal: ({ system, mischief }) => mischief.loseReply(system.databaseUrl, /"game_seq".*GameRated/),
  },
  "a cut before Kafka's reply to a rated result": {
    uses: [],
    deal: ({ system, mischief }) =>
      mischief.loseReply(system.kafkaBrokers[0], /"GameFinished".{0,200}"mode":"ranked"/),
  },
  "a cut before the reply to a player's move": {
    uses: ['balancer'],
    async deal({ crowd }) {
      const loss = crowd.balancer.loseReplies(/"ack".*"MovePlayed"/s, REPLIES_LOST);
      await crowd.until('the replies to be lost', () => loss.left === 0);
    },
  },

  'a client that never reads': {
    uses: ['gateway'],
    async deal({ arena, crowd }) {
      const { socket, send } = await insist('a socket', () => openRawSocket(arena));
      const reader = arena.connect({ retryForMs: 120_000 });
      socket.on('error', () => {}).pause();
      for (const { gameId } of crowd.games.filter(isInPlay))
        send({ type: 'subscribe', id: gameId, gameId });
      // Not reading, it learns that it was dropped only when a write fails.
      await crowd.until('the gateway to drop the client', async () => {
        for (let id = 0; id < ASKED_AT_ONCE; id++) send({ type: 'listVariants', id });
        // It keeps step with the server. With no rate limit, it would otherwise be a flood.
        await reader.listVariants();
        return socket.readyState !== socket.OPEN;
      });
    },
  },
};
