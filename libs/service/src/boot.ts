import 'reflect-metadata';
import { Database, sql } from '@crownhead/db';
import { LiveStore } from '@crownhead/live';
import { BatchTransport, Log, Outbox, within } from '@crownhead/log';
import { type DynamicModule, Module, type Provider, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { Drain } from './drain.js';
import { HealthController, hearsItself, Readiness, readyGauge } from './health.js';
import { Keys } from './keys.js';
import type { Needs, Platform } from './platform.js';
import { requireSecret } from './serving.js';
import { DEFAULT_PORTS, type ServiceName, SETTINGS, type Settings } from './settings.js';

export { Drain };

/** A module's own ending may be waiting for a server that no longer answers. */
const MODULES_END_MS = 3_000;

export interface ServiceDefinition {
  readonly name: ServiceName;
  readonly module: Type;
  readonly needs: Needs;
  /** For the one service that the public reaches. Every other port needs the service secret. */
  readonly publicFace?: {
    serverOptions(settings: Settings): FastifyServerOptions;
    register(app: NestFastifyApplication): Promise<void>;
  };
}

export interface RunningService {
  readonly url: string;
  isReady(): Promise<boolean>;
  /** Drains, hands over and flushes. Each step has its own limit, so that one outage cannot cancel the rest. */
  stop(): Promise<void>;
}

@Module({ controllers: [HealthController] })
class PlatformModule {}

function storageOf(
  { name, needs }: ServiceDefinition,
  { storage, live, halt }: Platform,
  readiness: Readiness,
) {
  if (!needs.storage || !storage) return undefined;
  const { db, log } = storage;
  const outbox = new Outbox(name, db, log);
  const transport = new BatchTransport({ service: name, db, log, outbox, halt });
  readiness.require('Postgres', async () => (await db.query(sql`SELECT 1`)).length > 0);
  if (needs.live && live) readiness.require('Redis', hearsItself(live));
  readiness.require('partitions of the log', () => transport.ready);
  return { db, log, outbox, transport };
}

/** Starts one NestJS application. Port 0 takes any free port. */
export async function startService(
  definition: ServiceDefinition,
  platform: Platform,
  settings: Settings,
): Promise<RunningService> {
  const { name, publicFace } = definition;
  const readiness = new Readiness();
  const storage = storageOf(definition, platform, readiness);
  const adapter = new FastifyAdapter({
    ...publicFace?.serverOptions(settings),
    // Only what has outlasted the drain is left by then.
    forceCloseConnections: true,
  });
  const drain = new Drain(adapter.getInstance().server);
  const providers: Provider[] = [
    { provide: SETTINGS, useValue: settings },
    { provide: Keys, useValue: platform.keys },
    { provide: Readiness, useValue: readiness },
    { provide: Drain, useValue: drain },
    { provide: LiveStore, useValue: platform.live },
    { provide: Database, useValue: storage?.db },
    { provide: Log, useValue: storage?.log },
    { provide: Outbox, useValue: storage?.outbox },
    { provide: BatchTransport, useValue: storage?.transport },
  ].filter(({ useValue }) => useValue !== undefined);
  const root: DynamicModule = {
    module: PlatformModule,
    global: true,
    imports: [definition.module],
    providers,
    exports: providers,
  };

  const options = { abortOnError: false, bodyParser: !publicFace };
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, options);
  if (publicFace) await publicFace.register(app);
  else requireSecret(adapter.getInstance(), platform.keys.secret('service'));
  if (storage) app.connectMicroservice({ strategy: storage.transport });

  const stopReporting = readyGauge.add(async () =>
    (await readiness.outcomes()).map(({ check, holds }) => [{ service: name, check }, +holds]),
  );
  const stop = async () => {
    readiness.stopping = true;
    await drain.run(settings.CROWNHEAD_DRAIN_MS);
    await storage?.transport.close();
    await within(MODULES_END_MS, () => app.close());
    await storage?.outbox.stop();
    stopReporting();
  };
  const { CROWNHEAD_HOST: host, CROWNHEAD_PORT: port = DEFAULT_PORTS[name] } = settings;
  try {
    await app.init();
    await adapter.getInstance().listen({ host, port });
    await app.startAllMicroservices();
  } catch (error) {
    await stop();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} on ${host} is in use.`, { cause: error });
  }
  const isReady = async () => (await readiness.failing()).length === 0;
  return { url: adapter.getInstance().listeningOrigin, isReady, stop };
}
