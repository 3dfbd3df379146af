import { register } from 'prom-client';
import Fastify from 'fastify';
import type { Settings } from './settings.js';

/** Serves this process's metrics on a port of their own, if one is set, until the result is called. */
export async function serveMetrics(settings: Settings): Promise<() => Promise<void>> {
  const { CROWNHEAD_METRICS_HOST: host, CROWNHEAD_METRICS_PORT: port } = settings;
  const server = Fastify({ forceCloseConnections: true });
  server.get('/metrics', async (_, reply) =>
    reply.type(register.contentType).send(await register.metrics()),
  );
  if (port !== undefined) await server.listen({ host, port });
  return async () => void (await server.close());
}
