import { createHmac, timingSafeEqual } from 'node:crypto';
import { Keys } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';

/** Secrets are worked out when they are needed, so the database holds none. */
@Injectable()
export class Secrets {
  private readonly secret: string;

  constructor(@Inject(Keys) keys: Keys) {
    this.secret = keys.secret('session');
  }

  /** Text that follows from its parts, and that nobody without the secret can work out. */
  derive(...parts: (string | number)[]): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest('base64url');
  }

  /** Knows an identity when it comes again, and tells nobody what it is. */
  hashOf({ issuer, subject }: { issuer: string; subject: string }): string {
    return this.derive('identity', issuer, subject);
  }
}

export function isSameSecret(given: string, genuine: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(genuine)];
  return a.length === b.length && timingSafeEqual(a, b);
}
