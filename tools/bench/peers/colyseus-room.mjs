import { defineRoom, defineServer, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ADDRESS, announce } from './announce.mjs';
import { Game } from './draughts.mjs';

/** Moves travel as messages, which leave at once; a change of room state would wait for a patch. */
export class DraughtsRoom extends Room {
  maxClients = 2;
  // With no state to patch, a slow timer is the cheapest: `null` would start a 60 Hz one.
  patchRate = 1000;
  #game = new Game();

  messages = {
    move: (client, { ply, move }) => {
      if (this.#game.play(client.userData.seat, ply, move)) return this.onPlayed(ply, move);
      client.send('refused', { ply, move });
    },
  };

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    client.send('seated', client.userData);
  }

  onPlayed(ply, move) {
    this.broadcast('moved', { ply, move });
  }
}

export async function serve(room) {
  const transport = new WebSocketTransport();
  const server = defineServer({ transport, greet: false, rooms: { draughts: defineRoom(room) } });
  await server.listen(ADDRESS.port, ADDRESS.host);
  announce(transport.server);
}
