import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { makeGameId, partitionOfGame } from '@crownhead/contracts';
import { Database, migrate } from '@crownhead/db';
import { waitUntil } from '@crownhead/launcher';
import { EmbeddedLog, rebuild } from '@crownhead/log';
import { jest } from '@jest/globals';
import { Logger } from '@nestjs/common';
import { MIGRATIONS } from '../storage/storage.fixture.js';

// Jest cannot load this plugin for Express-style middleware before Node 24.9. No service has any.
jest.unstable_mockModule('@fastify/middie', () => ({ default: async () => {} }));
const { rebuilds, service } = await import('@crownhead/rating');
const { Keys, randomText, readSettings, Services, startService } =
  await import('@crownhead/service');

const PARTITIONS = [0, 1];
const AT = '2030-01-31T12:00:00.000Z';

export const newPlayers = (length) => Array.from({ length }, () => randomText(16));

/** The record of a ranked game that the first side has won, unless `data` says otherwise. */
export const finished = (first, second, { partition = 0, ...data } = {}) => ({
  gameId: makeGameId(partition, randomText(16)),
  seq: 7,
  type: 'GameFinished',
  version: 1,
  at: AT,
  data: {
    variant: 'american',
    options: {},
    timeControl: DEFAULT_TIME_CONTROL,
    mode: 'ranked',
    players: { first: { id: first, computer: null }, second: { id: second, computer: null } },
    winner: 'first',
    reason: 'resignation',
    startedAt: AT,
    moves: [],
    ...data,
  },
});

export function voided({ data: { winner, startedAt, moves, ...data }, ...game }) {
  return { ...game, seq: 8, type: 'GameVoided', data: { ...data, reason: 'cheating' } };
}

const ofAccount =
  (type, fields) =>
  (playerId, seq = 3) => ({ playerId, seq, type, version: 1, at: AT, ...fields });
export const erased = ofAccount('PlayerErased');
export const banned = ofAccount('PlayerBanned', { reason: 'abuse', actor: 'operator' });
export const unbanned = ofAccount('PlayerUnbanned', { reason: 'mistake', actor: 'operator' });

const chunkOf = (record) => ({
  topic: record.gameId ? 'game.lifecycle' : 'auth.events',
  partition: record.gameId ? partitionOfGame(record.gameId) : 0,
  records: [{ key: record.gameId ?? record.playerId, value: JSON.stringify(record) }],
});

/** The log as a member of a group sees it who is given one partition of each topic. */
const shareOf = (log, own) =>
  Object.assign(Object.create(log), {
    join: (group, topic, reader) =>
      log.join(group, topic, {
        ...reader,
        assigned: (partitions) => reader.assigned(partitions.filter((each) => each === own)),
      }),
  });

/**
 * Two copies of the rating service with a partition each, on a database and a log of their own, so
 * that a test decides which records they get, and when. Their leaderboards are public.
 */
export function useCopies(arena) {
  let db, log, services, running;
  const copies = {
    url: undefined,
    query: async (text, values) => (await db.pool.query(text, values)).rows,
    send: (...records) => log.send(records.map(chunkOf)),

    /** Waits until all that was sent is committed, and all that came of it is published. */
    settle: () =>
      waitUntil('the copies to catch up', async () => {
        const behind = await copies.query(`
          SELECT FROM log.partitions l JOIN rating.partitions r USING (topic, partition)
          WHERE r.next_offset < l.end_offset UNION ALL SELECT FROM rating.outbox`);
        return behind.length === 0;
      }),

    async apply(...records) {
      await copies.send(...records);
      await copies.settle();
    },

    /** Gives what the rebuild told the operator. */
    async rebuild() {
      const told = [];
      const report = { expect() {}, advance() {}, tell: (message) => told.push(message) };
      await rebuild('rating', rebuilds.rating, { db, log, report });
      return told;
    },

    async ask(name, input, playerId = null) {
      const answer = await services.call(name, input, { playerId, signedIn: false, roles: [] });
      if (answer.ok) return answer.value;
      throw Object.assign(new Error(answer.refusal.message), answer.refusal);
    },
  };

  beforeAll(async () => {
    Logger.overrideLogger(false);
    await arena.query('CREATE DATABASE copies');
    copies.url = Object.assign(new URL(arena.system.databaseUrl), { pathname: 'copies' }).href;
    await migrate(copies.url, MIGRATIONS);
    db = new Database(copies.url);
    log = await EmbeddedLog.open(db, PARTITIONS.length);
    const keys = new Keys(`${arena.system.dataDir}/keys`);
    const settings = { ...readSettings({ CROWNHEAD_LEADERBOARDS: 'public' }), CROWNHEAD_PORT: 0 };
    const halt = (error) => {
      throw error;
    };
    running = await Promise.all(
      PARTITIONS.map((own) =>
        startService(service, { keys, storage: { db, log: shareOf(log, own) }, halt }, settings),
      ),
    );
    for (const copy of running) await waitUntil('a copy to be ready', copy.isReady);
    const CROWNHEAD_RATING_URLS = running.map(({ url }) => url);
    services = new Services({ ...settings, CROWNHEAD_RATING_URLS }, keys);
  });
  afterAll(async () => {
    await services?.onApplicationShutdown();
    for (const copy of running ?? []) await copy.stop();
    await log?.close();
    await db?.close();
  });
  return copies;
}
