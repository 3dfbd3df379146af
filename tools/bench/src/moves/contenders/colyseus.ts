import { requirePeerPackage, startPeer } from '../../peers.js';
import { postJson } from '../../post-json.js';
import type { Contender, Table } from '../contender.js';
import { checkStoredMoves } from '../database.js';
import { takeSeat, type Dialect, type Move } from '../seat.js';
import { startPeerWithPostgres } from './peer-with-postgres.js';

// A frame's first byte, from `Protocol` in @colyseus/shared-types. After ROOM_DATA come the
// message's type, as a MessagePack short string, and its MessagePack body.
const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const SHORT_STRING_LENGTH_BITS = 0x1f;

const STORED_MOVES = `
  SELECT game_id AS id, array_agg(move ORDER BY ply) AS moves
  FROM moves WHERE game_id = ANY($1) GROUP BY game_id`;

interface MessagePack {
  pack(value: unknown): Buffer;
  unpack(bytes: Buffer): unknown;
}

interface Reservation {
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
}

function createDialect(): Dialect {
  const { pack, unpack } = requirePeerPackage('@colyseus/msgpackr') as MessagePack;
  return {
    binary: true,
    encodeMove: (move) => Buffer.concat([Buffer.of(ROOM_DATA), pack('move'), pack(move)]),
    read(frame, reply) {
      if (frame[0] === JOIN_ROOM) return void reply(Buffer.of(JOIN_ROOM));
      if (frame[0] === ROOM_DATA) {
        const bodyStart = 2 + (frame.readUInt8(1) & SHORT_STRING_LENGTH_BITS);
        const type = frame.toString('latin1', 2, bodyStart);
        if (type === 'moved') return unpack(frame.subarray(bodyStart)) as Move;
        if (type === 'seated') return type;
      }
      throw new Error(`Colyseus answered ${JSON.stringify(frame.toString())}`);
    },
  };
}

async function openRoom(url: string, dialect: Dialect): Promise<Table> {
  const join = ({ processId, roomId, sessionId }: Reservation) =>
    takeSeat(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, dialect);
  const room = await postJson<Reservation>(`${url}/matchmake/create/draughts`, {});
  const first = await join(room);
  const second = await join(await postJson(`${url}/matchmake/joinById/${room.roomId}`, {}));
  return { gameId: room.roomId, seats: [first, second] };
}

export const colyseus: Contender = {
  name: 'colyseus',
  async start(defer) {
    const { url, pid } = await startPeer('colyseus.mjs', {}, defer);
    const dialect = createDialect();
    return { pids: { server: pid }, openTable: () => openRoom(url, dialect) };
  },
};

export const colyseusWithPostgres: Contender = {
  name: 'colyseus-postgres',
  async start(defer) {
    const { url, pids, database } = await startPeerWithPostgres('colyseus-postgres.mjs', defer);
    const dialect = createDialect();
    return {
      pids,
      openTable: () => openRoom(url, dialect),
      checkStored: (played) => checkStoredMoves(database, STORED_MOVES, played),
    };
  },
};
