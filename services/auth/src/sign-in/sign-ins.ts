import { setTimeout as sleep } from 'node:timers/promises';
import { accept, LIMITS, refuse, SIGN_IN_PATH, toInstant, unavailable } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type Call, randomText, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Changes, isApiKeyId, needsSession } from '../players/changes.js';
import { Secrets } from '../tokens/secrets.js';
import { Sessions } from '../tokens/sessions.js';
import { admit } from './admit.js';
import { type Checks, Provider } from './provider.js';

const ATTEMPT_MS = 600_000;
/** Its expiry, a random secret, and the id of the session that began it, if one did. */
const ATTEMPT = /^(\d+)\.\w+\.([\w-]*)$/;
/** Longer than the provider's time-outs together: the copy that held it has died. */
const ABANDONED_EXCHANGE_MS = 30_000;
const EXCHANGE_POLL_MS = 100;

/**
 * An attempt is stored only by the browser that began it. Its state, nonce and PKCE verifier are
 * keyed hashes of it, so a code is worth nothing without it, and no part of it can be changed.
 */
@Controller()
export class SignIns {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
    @Inject(Provider) private readonly provider: Provider,
    @Inject(Secrets) private readonly secrets: Secrets,
    @Inject(Sessions) private readonly sessions: Sessions,
  ) {}

  @Serves()
  async beginSignIn(call: Call<'beginSignIn'>): Promise<AnswerTo<'beginSignIn'>> {
    const { credentialId, publicUrl, idempotencyKey } = call;
    if (isApiKeyId(credentialId)) return needsSession();
    const expiry = Date.now() + ATTEMPT_MS;
    const attempt = `${expiry}.${randomText(32)}.${credentialId ?? ''}`;
    const checks = this.checksOf(attempt);
    const url = await this.provider.authorizationUrl(
      publicUrl + SIGN_IN_PATH,
      checks,
      idempotencyKey,
    );
    return url.ok ? accept({ url: url.value, attempt, expiresAt: toInstant(expiry) }) : url;
  }

  /** A code works once, so one try of a request trades it, and the others wait for its session. */
  @Serves()
  async finishSignIn(call: Call<'finishSignIn'>): Promise<AnswerTo<'finishSignIn'>> {
    const { attempt, callbackUrl } = call.input;
    const sessionId = this.sessions.idFrom(attempt, callbackUrl, call.idempotencyKey);
    const giveUpAt = performance.now() + LIMITS.answerMs;
    while (!(await this.claimExchange(sessionId))) {
      if (performance.now() > giveUpAt) return unavailable('The sign-in is still under way.');
      await sleep(EXCHANGE_POLL_MS);
    }
    try {
      const repeat = await this.sessions.freshTokens(sessionId, null);
      if (!repeat) return await this.exchange(call, sessionId);
      return (await this.sessions.banOn(sessionId)) ?? accept(repeat);
    } finally {
      await this.db.prisma.codeExchange.deleteMany({ where: { sessionId } });
    }
  }

  private async exchange(
    { input: { attempt, callbackUrl, nickname }, idempotencyKey }: Call<'finishSignIn'>,
    sessionId: string,
  ): Promise<AnswerTo<'finishSignIn'>> {
    const [, expiry = 0, begunBy = ''] = ATTEMPT.exec(attempt) ?? [];
    if (Number(expiry) < Date.now())
      return refuse('sign_in_failed', 'The attempt is unknown or has expired. Begin again.');
    const identity = await this.provider.identify(
      callbackUrl,
      this.checksOf(attempt),
      idempotencyKey,
    );
    if (!identity.ok) return identity;
    const identityHash = this.secrets.hashOf(identity.value);
    const player = await this.changes.make(async (change) => {
      const player = await admit(change, identity.value, { identityHash, begunBy, nickname });
      if (!player.ok) return player;
      await change.tx.session.createMany({
        data: { id: sessionId, playerId: player.value.id, generation: 0, renewedAt: new Date() },
      });
      return player;
    });
    return player.ok ? accept(await this.sessions.tokensFor(player.value, sessionId, 0)) : player;
  }

  private async claimExchange(sessionId: string): Promise<boolean> {
    const { codeExchange } = this.db.prisma;
    const abandoned = { lt: new Date(Date.now() - ABANDONED_EXCHANGE_MS) };
    await codeExchange.deleteMany({ where: { startedAt: abandoned } });
    const data = { sessionId, startedAt: new Date() };
    return (await codeExchange.createMany({ data, skipDuplicates: true })).count > 0;
  }

  private checksOf(attempt: string): Checks {
    const derive = (name: keyof Checks) => this.secrets.derive('sign-in', name, attempt);
    return { state: derive('state'), nonce: derive('nonce'), verifier: derive('verifier') };
  }
}
