import type { Session } from '@crownhead/contracts';
import { hasCode } from './error.js';

/** Holds the current session, and renews it once for all who find that its token has expired. */
export class SessionKeeper {
  #renewal: Promise<void> | undefined;

  constructor(
    public current: Session | undefined,
    private readonly refresh: (refreshToken: string) => Promise<Session>,
    private readonly onSession: (session: Session) => void,
  ) {}

  adopt(session: Session): void {
    this.current = session;
    this.onSession(session);
  }

  async use<Value>(work: (session: Session | undefined) => Promise<Value>): Promise<Value> {
    const session = this.current;
    try {
      return await work(session);
    } catch (error) {
      if (!session || !hasCode(error, 'token_expired')) throw error;
      if (session === this.current) await (this.#renewal ??= this.#renew(session));
      return work(this.current);
    }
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
