import { randomUUID } from 'node:crypto';
import { startPeer } from '../../peers.js';
import type { Contender } from '../contender.js';
import { jsonFrame, takeSeat, type Dialect, type Move } from '../seat.js';

type Frame = { type: 'seated' } | { type: 'refused' } | ({ type: 'moved' } & Move);

export const relayDialect: Dialect = {
  binary: false,
  encodeMove: jsonFrame,
  read(bytes) {
    const frame = JSON.parse(bytes.toString()) as Frame;
    if (frame.type === 'refused') throw new Error(`The relay answered ${bytes.toString()}`);
    return frame.type === 'moved' ? frame : 'seated';
  },
};

export const wsRelay: Contender = {
  name: 'ws-relay',
  async start(defer) {
    const { url, pid } = await startPeer('ws-relay.mjs', {}, defer);
    return {
      pids: { server: pid },
      async openTable() {
        const gameId = randomUUID();
        const join = () => takeSeat(`${url}/${gameId}`, relayDialect);
        return { gameId, seats: [await join(), await join()] };
      },
    };
  },
};
