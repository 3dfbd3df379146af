import { setTimeout } from 'node:timers/promises';
import { Database } from '@crownhead/db';
import { BackgroundLoop } from '@crownhead/log';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { review } from './review.js';

const POLL_MS = 500;
/** Short enough not to hold up a stop. */
const SPELL_MS = 200;
/** How long a reader waits for the newest games to be judged. */
const READERS_PATIENCE_MS = 40;

/** Keeps the signals up to date, on one connection at most. */
@Injectable()
export class Reviewer {
  private readonly loop: BackgroundLoop;
  private underWay?: Promise<void>;

  constructor(@Inject(Database) private readonly db: Database) {
    this.loop = new BackgroundLoop(new Logger('FairPlay'), () => this.run(), { pollMs: POLL_MS });
  }

  /** A failure is left for the loop to meet and report: the reader gets the signals as they are. */
  async hurry(): Promise<void> {
    await Promise.race([this.run().catch(() => {}), setTimeout(READERS_PATIENCE_MS)]);
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    await this.underWay?.catch(() => {});
  }

  private run(): Promise<void> {
    return (this.underWay ??= review(this.db, SPELL_MS)
      .then((done) => (done ? undefined : this.loop.wake()))
      .finally(() => (this.underWay = undefined)));
  }
}
