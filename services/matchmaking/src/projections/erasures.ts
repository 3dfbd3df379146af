import { type AuthEvent, authEvent } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { type Batch, BatchTransport, type Changes } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { cancelOpenInvites } from '../invites/invites.js';
import { Newsroom } from '../news/newsroom.js';
import { cancellation } from '../queue/closings.js';
import { Queue } from '../queue/queue.js';
import { TicketStore } from '../queue/ticket-store.js';
import { Offers } from '../rematch/offers.js';
import { follow, type Follower } from './follow.js';

/** Closes every way by which somebody could still be seated against an erased player, and deletes their news. */
@Controller()
export class Erasures {
  private readonly follower: Follower;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(TicketStore) private readonly store: TicketStore,
    @Inject(Queue) private readonly queue: Queue,
    @Inject(Offers) private readonly offers: Offers,
    @Inject(Newsroom) private readonly newsroom: Newsroom,
  ) {
    this.follower = follow(transport, 'auth.events', authEvent, (events) => this.close(events));
  }

  @EventPattern('auth.events')
  read(@Payload() batch: Batch): Promise<void> {
    return this.follower(batch);
  }

  private async close(events: AuthEvent[]): Promise<Changes> {
    const ids = events
      .filter(({ type }) => type === 'PlayerErased')
      .map(({ playerId }) => playerId);
    if (ids.length === 0) return { writes: [] };
    // Ahead of the commit, which is harmless: if that fails, these find nothing left to do.
    await this.queue.settle((await this.store.waitingOf(ids)).map(cancellation));
    await this.offers.withdrawAllOf(ids);
    await this.newsroom.erase(ids);
    return { writes: [cancelOpenInvites(sql`host_id = ANY(${ids})`)] };
  }
}
