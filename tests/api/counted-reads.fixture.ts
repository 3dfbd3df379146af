/* eslint-disable @nx/enforce-module-boundaries -- it counts what passes between parts of services */
import { operations } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { MemoryStore } from '@crownhead/live';
import { jest } from '@jest/globals';
import { Logger, Module } from '@nestjs/common';
import { graphql } from 'graphql';

/** Not at the top level, where Jest would link these while it links another fixture's. */
async function load() {
  // Jest cannot load this plugin for Express-style middleware before Node 24.9. No service has any.
  jest.unstable_mockModule('@fastify/middie', () => ({ default: async () => {} }));
  return {
    ...(await import('@crownhead/service')),
    ...(await import('../../services/game/src/journal/journal.js')),
    ...(await import('../../services/gateway/src/graphql/context.js')),
    ...(await import('../../services/gateway/src/graphql/schema.js')),
    controllers: [
      (await import('../../services/game/src/reads/batches.js')).GameBatches,
      (await import('../../services/game/src/reads/games.js')).GameReads,
      (await import('../../services/game/src/reads/lists.js')).GameLists,
      (await import('../../services/rating/src/reads/batches.js')).RatingBatches,
      (await import('../../services/rating/src/reads/ratings.js')).Ratings,
    ],
  };
}

/**
 * Runs a query through the gateway's schema and the owners' reads, in this process and on the
 * arena's database, where nobody else's requests and statements are counted with its own.
 */
export async function runCounted(arena, playerId, source, variableValues) {
  const { Keys, readSettings, Services, startService, Journal, Calls, deriveSchema, controllers } =
    await load();
  Logger.overrideLogger(false);
  const db = new Database(arena.system.databaseUrl);
  // Prisma's first query is slow, and must not run against the time limit of a request.
  await db.prisma.rating.findFirst();
  const keys = new Keys(`${arena.system.dataDir}/keys`);
  const settings = { ...readSettings({}), CROWNHEAD_PORT: 0 };
  const module = class Reads {};
  Module({ controllers, providers: [Journal, { provide: Database, useValue: db }] })(module);
  const definition = { name: 'game', module, needs: { storage: false, live: true } };
  const owner = await startService(definition, { keys, live: new MemoryStore() }, settings);
  const urls = { CROWNHEAD_GAME_URLS: [owner.url], CROWNHEAD_RATING_URLS: [owner.url] };
  const services = new Services({ ...settings, ...urls }, keys);

  const dispatch = jest.fn(({ operation, input }) =>
    services.call(operation, operations[operation].input.parse(input), { playerId }),
  );
  const [requests, statements] = [jest.spyOn(services, 'post'), jest.spyOn(db.pool, 'query')];
  try {
    const contextValue = { calls: new Calls({ dispatch }, async () => ({ ok: true })) };
    return {
      ...(await graphql({ schema: deriveSchema(), source, variableValues, contextValue })),
      dispatched: dispatch.mock.calls.length,
      requests: requests.mock.calls.map(([, path]) => path).toSorted(),
      statements: statements.mock.calls.length,
    };
  } finally {
    await services.onApplicationShutdown();
    await owner.stop();
    await db.close();
  }
}
