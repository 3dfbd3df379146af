import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@crownhead/db';
import { projectFile, waitUntil } from '@crownhead/launcher';
import { EmbeddedLog, KafkaLog } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import { register } from 'prom-client';
import { mode, startServers } from '../support/servers.js';

const START_MS = 300_000;

export const MIGRATIONS = projectFile('prisma/migrations');
export const PARTITIONS = 2;
/** Longer than two heartbeats of either log, for showing that something does not happen. */
export const QUIET_MS = 1_200;

export const until = (what, condition) => waitUntil(what, condition, 30_000);

export const recordsOf = (values) =>
  values.map((value) => ({ key: 'key', value: JSON.stringify(value) }));

/** A metric's value as a scrape would give it now. Undefined if it has no such series. */
export async function scraped(name, labels) {
  const { values } = await register.getSingleMetric(`crownhead_${name}`).get();
  return values.find((each) =>
    Object.entries(labels).every(([label, value]) => each.labels[label] === value),
  )?.value;
}

/** A real log with some of its methods replaced. */
export const altered = (log, methods) =>
  new Proxy(log, { get: (target, name) => methods[name] ?? target[name].bind(target) });

/** Runs one set of servers for a spec file. What a test opens is closed after it, last first. */
export function useStorage() {
  const closers = [];
  const storage = {
    servers: undefined,
    db: undefined,
    log: undefined,
    /** What was logged as a warning or an error during this test. */
    complaints: [],

    afterTest: (close) => void closers.unshift(close),

    closing(resource) {
      storage.afterTest(() => resource.close());
      return resource;
    },

    query: async (text, values) => (await storage.db.pool.query(text, values)).rows,

    async emptyDatabase() {
      const name = `test_${randomUUID().replaceAll('-', '')}`;
      await storage.query(`CREATE DATABASE ${name}`);
      const url = Object.assign(new URL(storage.servers.databaseUrl), { pathname: name });
      return storage.closing(new Database(url.href));
    },

    kafkaLog: (settings) =>
      new KafkaLog({
        brokers: storage.servers.kafkaBrokers,
        gamePartitions: PARTITIONS,
        sessionMs: 6_000,
        ...settings,
      }),

    /** Tests share the log, so each begins at these offsets. */
    endsOf: async (topic) => (await storage.log.bounds(topic)).map(({ high }) => high),

    /** Joins a group and keeps what it reads: by default, what is sent from now on. */
    async read(topic, { log = storage.log, group = randomUUID(), from, beforeRead } = {}) {
      const reader = {
        positions: [...(from ?? (await storage.endsOf(topic)))],
        share: undefined,
        heartbeats: 0,
        batches: [],
        records: (partition = 0) =>
          reader.batches
            .filter((batch) => batch.partition === partition)
            .flatMap(({ records }) => records),
        values: (partition) => reader.records(partition).map(({ value }) => JSON.parse(value)),
        async first(count, partition) {
          await until(`${count} records`, () => reader.records(partition).length >= count);
          return reader.values(partition);
        },
        leave: () => leave(),
      };
      const leave = log.join(group, topic, {
        assigned: (partitions) => (reader.share = [...partitions].sort()),
        confirmed: () => reader.heartbeats++,
        position: (partition) => reader.positions[partition],
        async read(batch) {
          await beforeRead?.(batch);
          reader.batches.push(batch);
          reader.positions[batch.partition] = batch.nextOffset;
        },
      });
      storage.afterTest(leave);
      return reader;
    },
  };

  beforeAll(async () => {
    const complain = (message) => storage.complaints.push(String(message));
    Logger.overrideLogger({ log() {}, warn: complain, error: complain });
    storage.servers = await startServers();
    await migrate(storage.servers.databaseUrl, MIGRATIONS);
    storage.db = new Database(storage.servers.databaseUrl);
    storage.log =
      mode === 'cluster' ? storage.kafkaLog() : await EmbeddedLog.open(storage.db, PARTITIONS);
    await storage.log.describe();
  }, START_MS);
  afterEach(async () => {
    for (const close of closers.splice(0)) await close();
    storage.complaints = [];
  });
  afterAll(async () => {
    await storage.log?.close();
    await storage.db?.close();
    await storage.servers?.stop();
  }, START_MS);
  return storage;
}
