import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  accept,
  type Answer,
  gameNotFound,
  partitionOfGame,
  refuse,
  type VerificationReport,
} from '@crownhead/contracts';
import { findVariant } from '@crownhead/rules';
import { type AnswerTo, type Call, type CallContext, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import type { Scope } from './inspection/scope.js';
import { Jobs } from './jobs/jobs.js';
import { NO_SUCH_GAME } from './jobs/lease.js';
import { Scheduler } from './jobs/scheduler.js';

/** Well inside the gateway's patience with this service. */
const VERDICT_WAIT_MS = 1_500;
const LOOK_EVERY_MS = 10;
const VERIFICATION_ID = /^v-[0-9a-f]{24}$/;
const [EARLIEST, LATEST] = [
  Date.parse('0000-01-01T00:00Z'),
  Date.parse('9999-12-31T23:59:59.999Z'),
];

const notFound = () => refuse('verification_not_found', 'No verification has this id.');
/** An offset can carry a time out of the years that an answer can show. */
const timeOf = (text?: string) =>
  text === undefined ? undefined : Math.min(LATEST, Math.max(EARLIEST, Date.parse(text)));

@Controller()
export class Verifications {
  constructor(
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(Scheduler) private readonly scheduler: Scheduler,
  ) {}

  /** A game that the journal lacks is looked for all the same, since it may have been deleted. */
  @Serves()
  async verifyGame(call: Call<'verifyGame'>): Promise<AnswerTo<'verifyGame'>> {
    const deadline = performance.now() + VERDICT_WAIT_MS;
    const { gameId } = call.input;
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const id = await this.start(call, { gameId });
    for (;;) {
      await sleep(LOOK_EVERY_MS);
      const answer = await this.read(id);
      if (answer.ok && answer.value.failure === NO_SUCH_GAME) return gameNotFound();
      if (!answer.ok || answer.value.finishedAt || performance.now() > deadline) return answer;
    }
  }

  @Serves()
  async verifyGames(call: Call<'verifyGames'>): Promise<AnswerTo<'verifyGames'>> {
    const { variant } = call.input;
    const [from, to] = [timeOf(call.input.from), timeOf(call.input.to)];
    if (variant !== undefined && !findVariant(variant))
      return refuse('unknown_variant', 'No variant has this id.');
    if ((from ?? -Infinity) >= (to ?? Infinity))
      return refuse('invalid_request', 'to: it must be later than from');
    return this.read(await this.start(call, { from, to, variant }));
  }

  @Serves()
  getVerification({ input }: Call<'getVerification'>): Promise<AnswerTo<'getVerification'>> {
    return this.read(input.verificationId);
  }

  @Serves()
  async listVerificationFaults({
    input: { verificationId, cursor = '0', limit },
  }: Call<'listVerificationFaults'>): Promise<AnswerTo<'listVerificationFaults'>> {
    if (!/^\d{1,9}$/.test(cursor))
      return refuse('invalid_request', 'cursor: it is not from this list');
    const verification = await this.read(verificationId);
    if (!verification.ok) return verification;
    const faults = await this.jobs.faultsOf(verificationId, Number(cursor), limit + 1);
    const items = faults.slice(0, limit);
    return accept({ items, nextCursor: faults[limit] ? String(items.at(-1)?.number) : null });
  }

  @Serves()
  async cancelVerification({
    input: { verificationId },
  }: Call<'cancelVerification'>): Promise<AnswerTo<'cancelVerification'>> {
    if (VERIFICATION_ID.test(verificationId)) await this.jobs.cancel(verificationId);
    return this.read(verificationId);
  }

  /** Every try of one request, at whichever copy, names the same job. */
  private async start({ idempotencyKey }: CallContext, scope: Scope): Promise<string> {
    const id = `v-${hash('sha256', JSON.stringify([idempotencyKey, scope])).slice(0, 24)}`;
    await this.jobs.add(id, scope);
    this.scheduler.wake();
    return id;
  }

  private async read(id: string): Promise<Answer<VerificationReport>> {
    const verification = VERIFICATION_ID.test(id) ? await this.jobs.find(id) : undefined;
    return verification ? accept(verification) : notFound();
  }
}
