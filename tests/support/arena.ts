import { createClient } from '@crownhead/client';
import pg from 'pg';
import { createGraphqlClient } from './graphql-client.js';
import { startSystem } from './system.js';

const START_MS = 300_000;

const CLIENTS = {
  REST: (options) => createClient(options),
  GraphQL: createGraphqlClient,
  WebSocket: (options) => createClient({ ...options, transport: 'socket' }),
};
export const FACES = Object.keys(CLIENTS);

/** Runs one system for the tests of a spec file, and closes whatever they open on it. */
export function useArena(systemOptions, start = startSystem) {
  const opened = [];
  const arena = {
    system: undefined,

    closeLater(resource) {
      opened.push(resource);
      return resource;
    },

    connect: ({ face = 'REST', url = arena.system.url, ...options } = {}) =>
      arena.closeLater(CLIENTS[face]({ url, ...options })),

    async guest({ nickname = 'Guest', ...options } = {}) {
      const client = arena.connect(options);
      await client.createGuest({ nickname });
      return client;
    },

    /** Seats two new guests by a friend link, on different gateways where there are two. */
    async startGame({ face, host, friend, ...settings } = {}) {
      const { urls } = arena.system;
      const [first, second] = await Promise.all([
        arena.guest({ face, nickname: 'An', url: urls[0], ...host }),
        arena.guest({ face, nickname: 'Bình', url: urls.at(-1), ...friend }),
      ]);
      const { code } = await first.createInvite({
        variant: 'american',
        side: 'first',
        ...settings,
      });
      const { gameId } = await second.acceptInvite({ code });
      return { gameId, first, second };
    },

    async query(sql, values) {
      const database = new pg.Client(arena.system.databaseUrl);
      await database.connect();
      try {
        return (await database.query(sql, values)).rows;
      } finally {
        await database.end();
      }
    },
  };

  beforeAll(async () => {
    arena.system = await start(systemOptions);
  }, START_MS);
  afterAll(async () => {
    // A client that a later test has cut off may fail to close, and the system must stop all the same.
    await Promise.allSettled(opened.map(async (resource) => resource.close()));
    await arena.system?.stop();
  }, START_MS);
  return arena;
}
