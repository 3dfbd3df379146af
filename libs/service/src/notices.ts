import type { Holder, Notice } from '@crownhead/contracts';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Services } from './calling.js';

export const NOTICE_POLL_MS = 1_000;
const SILENT_AFTER_MS = 3 * NOTICE_POLL_MS;

/**
 * Asks auth every second what has changed. So what a process remembers of players is soon put
 * right, and yet no request waits for auth.
 */
@Injectable()
export class Notices implements OnModuleDestroy {
  /** Whether all that auth had has been read, at least once. */
  caughtUp = false;
  private readonly listeners: ((notices: readonly Notice[]) => void)[] = [];
  private readonly timer = setInterval(() => void this.poll(), NOTICE_POLL_MS).unref();
  private after = 0;
  private heard = { now: Date.now(), at: performance.now() };
  private polling?: Promise<void>;

  constructor(@Inject(Services) private readonly services: Services) {}

  /** The listener hears of each answer, even an empty one. */
  listen(listener: (notices: readonly Notice[]) => void): void {
    this.listeners.push(listener);
  }

  /**
   * The time by which a token expires: auth's, since this process's may be wrong. For players it
   * stops while auth is silent and renews no token. Staff have no game to lose, and more to abuse.
   */
  authTime({ roles }: Pick<Holder, 'roles'> = { roles: [] }): number {
    const sinceMs = performance.now() - this.heard.at;
    return this.heard.now + (roles.length > 0 ? sinceMs : Math.min(sinceMs, SILENT_AFTER_MS));
  }

  poll(): Promise<void> {
    return (this.polling ??= this.readAll().finally(() => (this.polling = undefined)));
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.polling;
  }

  private async readAll(): Promise<void> {
    const answer = await this.services.call('getNotices', { after: this.after });
    if (!answer.ok) return;
    const { notices, last, hasMore, now = Date.now() } = answer.value;
    this.heard = { now, at: performance.now() };
    this.after = last;
    for (const listener of this.listeners) listener(notices);
    if (hasMore) return this.readAll();
    this.caughtUp = true;
  }
}
