import { pollUntil } from '../../poll.js';
import { postJson } from '../../post-json.js';
import type { Contender, Table } from '../contender.js';
import { checkStoredMoves } from '../database.js';
import { takeSeat, type Dialect } from '../seat.js';
import { startPeerWithPostgres } from './peer-with-postgres.js';

// Packet prefixes of Socket.IO 3 over Engine.IO 4, in the game's namespace.
const OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40/draughts,';
const EVENT = '42/draughts,';

const STORED_MOVES = `
  SELECT id, array_agg(entry #>> '{action,payload,args,0}' ORDER BY position) AS moves
  FROM "Games", json_array_elements(log) WITH ORDINALITY AS entries (entry, position)
  WHERE id = ANY($1) AND entry #>> '{action,type}' = 'MAKE_MOVE' GROUP BY id`;

const ALL_STORED = `
  SELECT bool_and((state ->> '_stateID')::integer >= plies) AS done
  FROM unnest($1::text[], $2::integer[]) AS played (id, plies) JOIN "Games" USING (id)`;

type Log = [{ action: { payload: { args: [move: string] } } }];
type ServerEvent = ['update', string, { _stateID: number }, Log] | ['sync' | 'matchData'];

const event = (...parts: unknown[]) => Buffer.from(EVENT + JSON.stringify(parts));

function createDialect(matchId: string, playerID: string, credentials: string): Dialect {
  return {
    binary: false,
    encodeMove({ ply, move }) {
      const payload = { type: 'play', args: [move], playerID, credentials };
      return event('update', { type: 'MAKE_MOVE', payload }, ply - 1, matchId, playerID);
    },
    read(frame, reply) {
      const packet = frame.toString();
      if (packet.startsWith(EVENT)) {
        const heard = JSON.parse(packet.slice(EVENT.length)) as ServerEvent;
        if (heard[0] !== 'update') return heard[0] === 'matchData' ? 'seated' : undefined;
        const [, , state, [entry]] = heard;
        return { ply: state._stateID, move: entry.action.payload.args[0] };
      }
      if (packet === PING) reply(Buffer.from(PONG));
      else if (packet.startsWith(OPEN)) reply(Buffer.from(CONNECT));
      else if (packet.startsWith(CONNECT)) reply(event('sync', matchId, playerID, credentials, 2));
      else throw new Error(`boardgame.io answered ${packet}`);
      return undefined;
    },
  };
}

async function openMatch(url: string): Promise<Table> {
  const lobby = `${url}/games/draughts`;
  const { matchID } = await postJson<{ matchID: string }>(`${lobby}/create`, { numPlayers: 2 });
  const join = async (playerID: string) => {
    const { playerCredentials } = await postJson<{ playerCredentials: string }>(
      `${lobby}/${matchID}/join`,
      { playerID, playerName: `Player ${playerID}` },
    );
    return createDialect(matchID, playerID, playerCredentials);
  };
  // Joining and connecting each rewrite the list of players, so both join before either connects.
  const [first, second] = [await join('0'), await join('1')];
  const socketUrl = `${url}/socket.io/?EIO=4&transport=websocket`;
  return {
    gameId: matchID,
    seats: [await takeSeat(socketUrl, first), await takeSeat(socketUrl, second)],
  };
}

export const boardgameIo: Contender = {
  name: 'boardgame.io',
  async start(defer) {
    const { url, pids, database } = await startPeerWithPostgres('boardgame-io.mjs', defer);
    return {
      pids,
      openTable: () => openMatch(url),
      async checkStored(played) {
        // It broadcasts a move before it stores it. The wait for the last ones is not measured.
        const plies = [[...played.keys()], [...played.values()].map((moves) => moves.length)];
        await pollUntil('boardgame.io to store its moves', async () => {
          const { rows } = await database.query<{ done: boolean }>(ALL_STORED, plies);
          return rows[0]?.done === true;
        });
        await checkStoredMoves(database, STORED_MOVES, played);
      },
    };
  },
};
