import type { Notice } from '@crownhead/contracts';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Services } from './calling.js';

export const NOTICE_POLL_MS = 1_000;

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
  private polling?: Promise<void>;

  constructor(@Inject(Services) private readonly services: Services) {}

  /** The listener hears of each answer, even an empty one. */
  listen(listener: (notices: readonly Notice[]) => void): void {
    this.listeners.push(listener);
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
    const { notices, last, hasMore } = answer.value;
    this.after = last;
    for (const listener of this.listeners) listener(notices);
    if (hasMore) return this.readAll();
    this.caughtUp = true;
  }
}
