import { PostgresStore } from 'bgio-postgres';
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { ADDRESS, announce } from './announce.mjs';
import { createEngine, tryMove } from './draughts.mjs';

const draughts = {
  name: 'draughts',
  disableUndo: true,
  setup: () => createEngine().serialize(),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G }, move) {
      const engine = createEngine(G);
      return tryMove(engine, move) ? engine.serialize() : INVALID_MOVE;
    },
  },
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 20 } });
const server = Server({ games: [draughts], db, origins: [Origins.LOCALHOST] });
// `port` goes straight to `listen`, which is the only way to name a host.
const { appServer } = await server.run({ port: ADDRESS });
announce(appServer);
