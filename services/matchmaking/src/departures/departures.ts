import type { AuthEvent } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { BackgroundLoop } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { cancelOpenInvites } from '../invites/invites.js';
import { Newsroom } from '../news/newsroom.js';
import { bars } from '../projections/bars.js';
import { cancellation } from '../queue/closings.js';
import { Queue } from '../queue/queue.js';
import { TicketStore } from '../queue/ticket-store.js';
import { Offers } from '../rematch/offers.js';

/** A gateway may take a banned player's requests for a second or two longer than this service. */
const SECOND_LOOK_MS = 5_000;
const POLL_MS = 1_000;

/** Closes every way by which somebody could still be seated against a banned or erased player. */
@Injectable()
export class Departures implements OnModuleDestroy {
  /** When to look again, by player id. */
  private readonly secondLooks = new Map<string, number>();
  private readonly looker = new BackgroundLoop(new Logger('Departures'), () => this.lookAgain(), {
    pollMs: POLL_MS,
  });

  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(TicketStore) private readonly store: TicketStore,
    @Inject(Queue) private readonly queue: Queue,
    @Inject(Offers) private readonly offers: Offers,
    @Inject(Newsroom) private readonly newsroom: Newsroom,
  ) {}

  /** Call it ahead of the events' commit, which is harmless: if that fails, it finds nothing left to do. */
  async take(all: readonly AuthEvent[]): Promise<void> {
    const events = await this.unreadAmong(all.filter(bars));
    if (events.length === 0) return;
    await this.close(events.map(({ playerId }) => playerId));
    const erased = events.filter(({ type }) => type === 'PlayerErased');
    if (erased.length > 0) await this.newsroom.erase(erased.map(({ playerId }) => playerId));
    for (const { playerId } of events)
      this.secondLooks.set(playerId, performance.now() + SECOND_LOOK_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.looker.stop();
  }

  /** The log may repeat a ban after its unban, and that must close nothing. */
  private async unreadAmong(events: readonly AuthEvent[]): Promise<AuthEvent[]> {
    const known = await this.barsOf(events.map(({ playerId }) => playerId));
    const lastSeqs = new Map(known.map(({ id, seq }) => [id, seq]));
    return events.filter(({ playerId, seq }) => seq > (lastSeqs.get(playerId) ?? 0));
  }

  private async lookAgain(): Promise<void> {
    const now = performance.now();
    const due = [...this.secondLooks].filter(([, at]) => at <= now).map(([id]) => id);
    const barred = (await this.barsOf(due)).filter((bar) => bar.barred);
    if (barred.length > 0) await this.close(barred.map(({ id }) => id));
    for (const id of due) if ((this.secondLooks.get(id) ?? 0) <= now) this.secondLooks.delete(id);
  }

  private async barsOf(playerIds: readonly string[]) {
    if (playerIds.length === 0) return [];
    return this.db.query<{ id: string; seq: number; barred: boolean }>(sql`
      SELECT player_id AS id, seq, barred FROM matchmaking.bars WHERE player_id = ANY(${playerIds})`);
  }

  private async close(playerIds: readonly string[]): Promise<void> {
    await this.queue.settle((await this.store.waitingOf(playerIds)).map(cancellation));
    await this.offers.withdrawAllOf(playerIds);
    await this.db.query(cancelOpenInvites(sql`host_id = ANY(${playerIds})`));
  }
}
