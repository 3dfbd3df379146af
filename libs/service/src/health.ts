import type { Channel, LiveStore } from '@crownhead/live';
import { oneAtATime, ScrapedGauge, within } from '@crownhead/log';
import { Controller, Get, Inject, Injectable, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { randomText } from './random-text.js';

type Check = () => boolean | Promise<boolean>;

/** A check that takes longer has failed. Kubernetes waits 1 s for a probe by default. */
const CHECK_MS = 800;
const RUNNING = 'running';

export const readyGauge = new ScrapedGauge(
  'crownhead_ready',
  '1 while a condition of readiness holds.',
  ['service', 'check'],
);

/** What must hold for this process to do its job. */
@Injectable()
export class Readiness {
  stopping = false;
  private readonly checks = new Map<string, Check>([[RUNNING, () => !this.stopping]]);

  require(name: string, check: Check): void {
    this.checks.set(name, oneAtATime(check));
  }

  outcomes(): Promise<{ check: string; holds: boolean }[]> {
    const outcomes = [...this.checks].map(async ([name, check]) => ({
      check: name,
      holds: (await within(CHECK_MS, check).catch(() => false)) === true,
    }));
    return Promise.all(outcomes);
  }

  async failing(): Promise<string[]> {
    if (this.stopping) return [RUNNING];
    return (await this.outcomes()).filter(({ holds }) => !holds).map(({ check }) => check);
  }
}

/** Whether a message to itself arrives, which takes both of the store's connections. */
export function hearsItself(live: LiveStore): Check {
  const channel: Channel<string> = {
    name: `echo:${randomText(8)}`,
    encode: String,
    decode: String,
  };
  let onEcho = () => {};
  live.subscribe(channel, () => onEcho());
  const echo = () =>
    new Promise<true>((resolve) => {
      onEcho = () => resolve(true);
      live.publish(channel, '');
    });
  return async () => (await within(CHECK_MS, echo)) ?? false;
}

@Controller()
export class HealthController {
  constructor(@Inject(Readiness) private readonly readiness: Readiness) {}

  /** It asks no server, since a restart would mend none. */
  @Get('healthz')
  alive() {
    return { status: 'ok' };
  }

  @Get('readyz')
  async ready(@Res() reply: FastifyReply): Promise<void> {
    const failing = await this.readiness.failing();
    if (failing.length === 0) return reply.send({ status: 'ok' });
    const detail = failing.includes(RUNNING)
      ? 'The service is stopping.'
      : `Waiting for: ${failing.join(', ')}.`;
    const problem = { title: 'Service Unavailable', status: 503, code: 'unavailable', detail };
    return reply.code(503).type('application/problem+json').send(problem);
  }
}
