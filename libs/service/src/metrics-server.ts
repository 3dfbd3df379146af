import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, register } from 'prom-client';
import type { Settings } from './settings.js';

/** For a figure that is read from a server, which may be what is wrong. */
const PATIENCE_MS = 2_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** The sampled delays of the event loop, and gauges that are named as if they were counters. */
const LEFT_OUT = /^nodejs_(eventloop_lag_\w+_seconds|active_\w+_total)$/;

function collectNodeMetrics(): void {
  // Sampling the loop's delay would wake an idle process 100 times a second. Its busy time is free.
  collectDefaultMetrics({ eventLoopMonitoringPrecision: LONGEST_TIMER_MS });
  new Counter({
    name: 'crownhead_event_loop_busy_seconds_total',
    help: 'Time for which the main thread has been at work',
    collect() {
      this.reset();
      this.inc(performance.eventLoopUtilization().active / 1_000);
    },
  });
}

/** A figure that cannot be had is left out, so that it costs the scrape none of the others. */
async function scrape(): Promise<string> {
  const tooLate = sleep(PATIENCE_MS, '', { ref: false });
  const texts = register
    .getMetricsAsArray()
    .filter(({ name }) => !LEFT_OUT.test(name))
    .map(({ name }) =>
      Promise.race([register.getSingleMetricAsString(name).catch(() => ''), tooLate]),
    );
  return `${(await Promise.all(texts)).filter(Boolean).join('\n\n')}\n`;
}

/** Serves this process's metrics on a port of their own, if one is set, until the result is called. */
export async function serveMetrics(settings: Settings): Promise<() => Promise<void>> {
  const { CROWNHEAD_METRICS_HOST: host, CROWNHEAD_METRICS_PORT: port } = settings;
  if (port === undefined) return () => Promise.resolve();
  const server = createServer(({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    void scrape().then((text) =>
      response.setHeader('content-type', register.contentType).end(text),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? `CROWNHEAD_METRICS_PORT: port ${port} on ${host} is in use.`
        : `CROWNHEAD_METRICS_HOST: cannot listen on ${host} port ${port} (${error.code}).`,
      { cause: error },
    );
  });
  collectNodeMetrics();
  return async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
}
