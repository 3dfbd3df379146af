import {
  accept,
  type Answer,
  API_KEY_PREFIX,
  holder as holderSchema,
  refuse,
  TOKEN_CLAIMS,
  unavailable,
} from '@crownhead/contracts';
import { NOTICE_POLL_MS, Notices, Services } from '@crownhead/service';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { createLocalJWKSet, errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { type Credential, Revocations } from './revocations.js';

const expired = () => refuse('token_expired', 'The token has expired: refresh it.');
const invalid = () => refuse('invalid_token', 'The token was not issued by this server.');

const isApiKey = (token: string) => token.startsWith(API_KEY_PREFIX);

interface Verified {
  readonly credential: Credential;
  readonly expiresAt: number;
}

/** Checks tokens against auth's public keys and notices, so that play goes on while auth is down. */
@Injectable()
export class Tokens implements OnModuleDestroy {
  readonly revocations = new Revocations();
  private readonly verified = new LRUCache<string, Verified>({ max: 20_000 });
  private readonly timer = setInterval(() => void this.fetchKeys(), NOTICE_POLL_MS).unref();
  private keys?: ReturnType<typeof createLocalJWKSet>;
  private keyIds = '';
  private fetching?: Promise<boolean>;

  constructor(
    @Inject(Services) private readonly services: Services,
    @Inject(Notices) private readonly notices: Notices,
  ) {
    notices.listen((heard) => this.revocations.hear(heard));
  }

  /** Whether it has both the keys and the notices. */
  async hasKeys(): Promise<boolean> {
    const hasBoth = () => this.keys !== undefined && this.notices.caughtUp;
    if (!hasBoth()) await Promise.all([this.fetchKeys(), this.notices.poll()]);
    return hasBoth();
  }

  /** Whether checking it takes a call to auth. */
  isNewApiKey(token: string): boolean {
    return isApiKey(token) && !this.verified.has(token);
  }

  /** Takes an access token or an API key. */
  async verify(token: string): Promise<Answer<Credential>> {
    const known = this.verified.get(token);
    if (known) {
      const lapse = this.revocations.lapseOf(known.credential);
      if (!lapse) return this.hasExpired(known) ? expired() : accept(known.credential);
      // An API key is not refreshed: auth is asked for its rights again.
      if (!isApiKey(token) || lapse.refusal.code !== 'token_expired') return lapse;
      // Should auth refuse it, each further try is counted before auth is asked.
      this.verified.delete(token);
    }
    if (!(await this.hasKeys())) return unavailable('Tokens cannot be checked yet.');
    return isApiKey(token) ? this.askAuth(token) : this.checkSignature(token, true);
  }

  /** The credential of an unexpired token that `verify` has just refused for having been ended. */
  endedCredential(token: string): Credential | undefined {
    const known = this.verified.get(token);
    return known && !this.hasExpired(known) ? known.credential : undefined;
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.fetching;
  }

  private async askAuth(key: string): Promise<Answer<Credential>> {
    const holder = await this.services.call('checkApiKey', { key });
    if (!holder.ok) return holder;
    return this.remember(key, this.revocations.credentialOf(holder.value), Infinity);
  }

  private async checkSignature(token: string, mayFetch: boolean): Promise<Answer<Credential>> {
    try {
      const options = { ...TOKEN_CLAIMS, algorithms: ['EdDSA'], requiredClaims: ['sub', 'exp'] };
      const { payload, protectedHeader } = await jwtVerify<{ exp: number }>(
        token,
        this.keys as NonNullable<Tokens['keys']>,
        { ...options, currentDate: new Date(this.notices.authTime()) },
      );
      const claims = { ...payload, playerId: payload.sub, credentialId: payload['sid'] };
      const { data: holder } = holderSchema.safeParse(claims);
      if (!holder) return invalid();
      const credential = this.revocations.credentialOf(holder, protectedHeader.kid);
      return this.remember(token, credential, payload.exp * 1_000);
    } catch (error) {
      if (error instanceof errors.JWTExpired) return expired();
      if (!(error instanceof errors.JWKSNoMatchingKey) || !mayFetch) return invalid();
      // Its key may be newer than the last poll.
      if (!(await this.fetchKeys())) return unavailable("The token's key cannot be checked.");
      return this.checkSignature(token, false);
    }
  }

  private hasExpired({ credential, expiresAt }: Verified): boolean {
    return expiresAt <= this.notices.authTime(credential.holder);
  }

  private remember(token: string, credential: Credential, expiresAt: number): Answer<Credential> {
    const known = { credential, expiresAt };
    if (this.hasExpired(known)) return expired();
    this.verified.set(token, known);
    return this.revocations.lapseOf(credential) ?? accept(credential);
  }

  /** One call at a time, however many ask. */
  private fetchKeys(): Promise<boolean> {
    return (this.fetching ??= this.services.call('getTokenKeys', {}).then((answer) => {
      this.fetching = undefined;
      if (!answer.ok) return false;
      const keyIds = answer.value.keys.map(({ kid }) => kid);
      if (keyIds.join() === this.keyIds) return true;
      this.keyIds = keyIds.join();
      this.keys = createLocalJWKSet(answer.value);
      this.revocations.trust(keyIds);
      return true;
    }));
  }
}
