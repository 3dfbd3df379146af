import { BackgroundLoop, Log } from '@crownhead/log';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { settleRules } from '../games/terms.js';
import { cancellation, expiry, match } from './closings.js';
import { nextTurnInMs, pair } from './pairing.js';
import { Queue, type WaitingTicket } from './queue.js';

/** Tickets that come within this time share a round. */
const SPACING_MS = 20;
/** Finds the tickets that time has made due, and those that a copy left when it died. */
const POLL_MS = 500;

/** Runs rounds of pairing. Every copy does: where two decide on one ticket, the queue takes the first. */
@Injectable()
export class Pairer implements OnModuleDestroy {
  private readonly rounds = new BackgroundLoop(new Logger('Pairer'), () => this.runRound(), {
    spacingMs: SPACING_MS,
    pollMs: POLL_MS,
  });
  /** Awaiting a log that has never answered would hold up a stop. */
  private partitions?: number;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Queue) private readonly queue: Queue,
    @Inject(Log) log: Log,
  ) {
    void log.describe().then(({ gamePartitions }) => (this.partitions = gamePartitions));
  }

  wake(): void {
    this.rounds.wake();
  }

  onModuleDestroy(): Promise<void> {
    return this.rounds.stop();
  }

  private async runRound(): Promise<void> {
    const { partitions } = this;
    if (partitions === undefined) return;
    const list = await this.queue.dueAndNear();
    if (list.length === 0) return;

    // The operator may have switched a variant off since its tickets were made.
    const withdrawn: WaitingTicket[] = [];
    const playable = list.flatMap((ticket) => {
      const rules = settleRules(this.settings, ticket);
      if (!rules.ok) withdrawn.push(ticket);
      return rules.ok ? [{ ...ticket, options: rules.value.options }] : [];
    });
    const { pairs, standIns, expired, left } = pair(playable);
    await this.queue.settle(
      [
        ...pairs.flatMap((both) => match(both, both[0].options, partitions)),
        ...standIns.flatMap((one) => match([one], one.options, partitions)),
        ...expired.map(expiry),
        ...withdrawn.map(cancellation),
      ],
      left.map((ticket) => ({ id: ticket.id, inMs: nextTurnInMs(ticket) })),
    );
    this.rounds.wake();
  }
}
