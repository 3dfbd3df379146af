import { Controller, Get, Inject, Injectable, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

type Check = () => boolean | Promise<boolean>;

/** What must hold for this process to do its job. */
@Injectable()
export class Readiness {
  private readonly checks = new Map<string, Check>();

  require(name: string, check: Check): void {
    this.checks.set(name, check);
  }

  async failing(): Promise<string[]> {
    const outcomes = await Promise.allSettled(
      [...this.checks.values()].map(async (check) => check()),
    );
    return [...this.checks.keys()].filter((_, index) => {
      const outcome = outcomes[index];
      return outcome?.status !== 'fulfilled' || !outcome.value;
    });
  }
}

@Controller()
export class HealthController {
  constructor(@Inject(Readiness) private readonly readiness: Readiness) {}

  @Get('healthz')
  alive() {
    return { status: 'ok' };
  }

  @Get('readyz')
  async ready(@Res() reply: FastifyReply): Promise<void> {
    const failing = await this.readiness.failing();
    if (failing.length === 0) return reply.send({ status: 'ok' });
    const detail = `Waiting for: ${failing.join(', ')}.`;
    const problem = { title: 'Service Unavailable', status: 503, code: 'unavailable', detail };
    return reply.code(503).type('application/problem+json').send(problem);
  }
}
