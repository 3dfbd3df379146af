import type { Session } from '@crownhead/contracts';
import { hasCode } from './error.js';
import type { Bearer } from './request.js';

/** Holds the current session, and renews it once for all who find that its token has lapsed. */
export class SessionKeeper {
  #renewal: Promise<void> | undefined;

  constructor(
    public current: Session | undefined,
    private readonly apiKey: string | undefined,
    private readonly refresh: (refreshToken: string) => Promise<Session>,
    private readonly onSession: (session: Session) => void,
  ) {}

  adopt(session: Session): void {
    this.current = session;
    this.onSession(session);
  }

  forget(): void {
    this.current = undefined;
  }

  async use<Value>(work: (bearer: Bearer | undefined) => Promise<Value>): Promise<Value> {
    const session = this.current;
    try {
      return await work(this.#bearer());
    } catch (error) {
      // An API key is only sent again, and a token is also invalid once its key has been revoked.
      if (!hasCode(error, 'token_expired', 'invalid_token')) throw error;
      if (session && session === this.current) {
        await (this.#renewal ??= this.#renew(session)).catch((failure: unknown) => {
          throw error.code === 'invalid_token' && !hasCode(failure, 'banned') ? error : failure;
        });
      }
      if (!this.#bearer()) throw error;
      return work(this.#bearer());
    }
  }

  #bearer(): Bearer | undefined {
    return this.current ?? (this.apiKey === undefined ? undefined : { token: this.apiKey });
  }

  async #renew(expired: Session): Promise<void> {
    try {
      const renewed = await this.refresh(expired.refreshToken);
      if (expired === this.current) this.adopt(renewed);
    } finally {
      this.#renewal = undefined;
    }
  }
}
