import { accept, type Answer, refuse, TOKEN_CLAIMS, unavailable } from '@crownhead/contracts';
import { Services } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { createLocalJWKSet, errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';

/** A token with an unknown key makes the gateway ask auth for its keys, but no more often than this. */
const REFETCH_MS = 5_000;

const expired = () => refuse('token_expired', 'The token has expired: refresh it.');
const invalid = () => refuse('invalid_token', 'The token was not issued by this server.');

/** Checks tokens against auth's public keys, so that play goes on while auth is down. */
@Injectable()
export class Tokens {
  private readonly verified = new LRUCache<string, { playerId: string; expiresAt: number }>({
    max: 20_000,
  });
  private keys?: ReturnType<typeof createLocalJWKSet>;
  private fetching?: Promise<void>;
  private fetchedAt = -Infinity;

  constructor(@Inject(Services) private readonly services: Services) {}

  async hasKeys(): Promise<boolean> {
    if (!this.keys) await this.fetchKeys();
    return this.keys !== undefined;
  }

  /** The id of the player who holds the token. */
  async verify(token: string): Promise<Answer<string>> {
    const known = this.verified.get(token);
    if (known) return known.expiresAt > Date.now() ? accept(known.playerId) : expired();
    if (!(await this.hasKeys()) || !this.keys) return unavailable('Tokens cannot be checked yet.');
    try {
      const options = { ...TOKEN_CLAIMS, algorithms: ['EdDSA'], requiredClaims: ['sub', 'exp'] };
      const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, this.keys, options);
      this.verified.set(token, { playerId: payload.sub, expiresAt: payload.exp * 1_000 });
      return accept(payload.sub);
    } catch (error) {
      if (error instanceof errors.JWTExpired) return expired();
      if (!(error instanceof errors.JWKSNoMatchingKey)) return invalid();
      if (!this.fetching && performance.now() - this.fetchedAt < REFETCH_MS) return invalid();
      await this.fetchKeys();
      return this.verify(token);
    }
  }

  private fetchKeys(): Promise<void> {
    return (this.fetching ??= this.services.call('getTokenKeys', {}).then((answer) => {
      this.fetching = undefined;
      this.fetchedAt = performance.now();
      if (!answer.ok) return;
      this.keys = createLocalJWKSet(answer.value);
    }));
  }
}
