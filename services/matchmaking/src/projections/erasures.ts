import { type AuthEvent, authEvent } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';
import { type Batch, BatchTransport } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { cancelOpenInvites } from '../invites/invites.js';
import { cancellation } from '../queue/closings.js';
import { Queue } from '../queue/queue.js';
import { TicketStore } from '../queue/ticket-store.js';
import { withdrawOffers } from '../rematch/rematches.js';
import { follow, type Follower } from './follow.js';

/** Closes every way by which somebody could still be seated against an erased player. */
@Controller()
export class Erasures {
  private readonly follower: Follower;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(TicketStore) private readonly store: TicketStore,
    @Inject(Queue) private readonly queue: Queue,
  ) {
    this.follower = follow(transport, 'auth.events', authEvent, (events) => this.close(events));
  }

  @EventPattern('auth.events')
  read(@Payload() batch: Batch): Promise<void> {
    return this.follower(batch);
  }

  private async close(events: AuthEvent[]): Promise<Sql[]> {
    const ids = events
      .filter(({ type }) => type === 'PlayerErased')
      .map(({ playerId }) => playerId);
    if (ids.length === 0) return [];
    // Ahead of the commit, which is harmless: if that fails, these are not found waiting again.
    await this.queue.settle((await this.store.waitingOf(ids)).map(cancellation));
    return [
      cancelOpenInvites(sql`host_id = ANY(${ids})`),
      withdrawOffers(sql`offered_by = ANY(${ids})`),
    ];
  }
}
