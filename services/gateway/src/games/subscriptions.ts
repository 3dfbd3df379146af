import {
  accept,
  type Answer,
  gameNotFound,
  partitionOfGame,
  type Refused,
} from '@crownhead/contracts';
import type { DeliveredEvent } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { EventListener } from '../dispatch/ports.js';
import { type EventSink, OwnerLink } from './owner-link.js';

const CHECK_MS = 1_000;
const GAMES_PER_CHECK = 10_000;

interface Subscriber {
  /** The last event that it has. */
  seq: number;
  readonly listener: EventListener;
}

interface Watch {
  readonly gameId: string;
  /** Replaced when one leaves, which may happen while an event is being passed round. */
  subscribers: Subscriber[];
  /** The highest `seq` that the game is known to have. */
  head: number;
  catchingUp: boolean;
  heardSinceCheck: boolean;
}

/**
 * Gives each subscriber a game's events in order and once. Deliveries may be lost, so a gap, or a
 * quiet game whose journal has moved on, is filled from the journal.
 */
@Injectable()
export class Subscriptions implements EventSink, OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private readonly checker = new BackgroundLoop(
    new Logger('Subscriptions'),
    () => this.checkQuietGames(),
    { pollMs: CHECK_MS },
  );

  constructor(
    @Inject(OwnerLink) private readonly link: OwnerLink,
    @Inject(Services) private readonly services: Services,
  ) {
    link.sink = this;
  }

  async subscribe(
    gameId: string,
    after: number,
    listener: EventListener,
  ): Promise<Answer<() => void>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const watch = this.watchOf(gameId);
    const subscriber = { seq: after, listener };
    watch.subscribers.push(subscriber);
    const unsubscribe = () => {
      if (!watch.subscribers.includes(subscriber)) return;
      watch.subscribers = watch.subscribers.filter((other) => other !== subscriber);
      if (watch.subscribers.length > 0) return;
      this.watches.delete(gameId);
      this.link.watch(gameId, false);
    };
    const refused = await this.readJournal(watch, after);
    if (refused) unsubscribe();
    return refused ?? accept(unsubscribe);
  }

  event({ gameId, seq, json }: DeliveredEvent): void {
    const watch = this.watches.get(gameId);
    if (!watch) return this.link.watch(gameId, false);
    watch.heardSinceCheck = true;
    if (!this.pass(watch, seq, json)) void this.catchUp(watch);
  }

  head(gameId: string, seq: number): void {
    const watch = this.watches.get(gameId);
    if (!watch) return;
    watch.head = Math.max(watch.head, seq);
    void this.catchUp(watch);
  }

  watchesLost(partition: number): void {
    for (const gameId of this.watches.keys())
      if (partitionOfGame(gameId) === partition) this.link.watch(gameId, true);
  }

  onModuleDestroy(): Promise<void> {
    return this.checker.stop();
  }

  private watchOf(gameId: string): Watch {
    let watch = this.watches.get(gameId);
    if (!watch) {
      watch = {
        gameId,
        subscribers: [],
        head: 0,
        catchingUp: false,
        heardSinceCheck: false,
      };
      this.watches.set(gameId, watch);
      this.link.watch(gameId, true);
    }
    return watch;
  }

  /** Gives an event to those whose next it is. False if some subscriber lacks an earlier one. */
  private pass(watch: Watch, seq: number, json: string): boolean {
    watch.head = Math.max(watch.head, seq);
    let complete = true;
    for (const subscriber of watch.subscribers) {
      if (subscriber.seq === seq - 1) {
        subscriber.seq = seq;
        subscriber.listener(json);
      } else if (subscriber.seq < seq) complete = false;
    }
    return complete;
  }

  private async readJournal(watch: Watch, from: number): Promise<Refused | undefined> {
    for (let after = from; ;) {
      const page = await this.services.call('listGameEvents', { gameId: watch.gameId, after });
      if (!page.ok) return page;
      for (const event of page.value.items)
        this.pass(watch, (after = event.seq), JSON.stringify(event));
      if (!page.value.hasMore) return undefined;
    }
  }

  /** After a failure it waits for the next event or check. */
  private async catchUp(watch: Watch): Promise<void> {
    if (watch.catchingUp) return;
    watch.catchingUp = true;
    for (let previous = -1; ;) {
      let slowest = Infinity;
      for (const { seq } of watch.subscribers) slowest = Math.min(slowest, seq);
      if (slowest >= watch.head || slowest === previous) break;
      previous = slowest;
      await this.readJournal(watch, slowest);
    }
    watch.catchingUp = false;
  }

  private async checkQuietGames(): Promise<void> {
    const quiet: Watch[] = [];
    for (const watch of this.watches.values()) {
      if (!watch.heardSinceCheck) quiet.push(watch);
      watch.heardSinceCheck = false;
    }
    while (quiet.length > 0) {
      const watches = quiet.splice(0, GAMES_PER_CHECK);
      const seqs = await this.services.call('getLastSeqs', {
        gameIds: watches.map(({ gameId }) => gameId),
      });
      if (!seqs.ok) return;
      watches.forEach(({ gameId, head }, index) => {
        const seq = seqs.value[index] ?? 0;
        // The owner did not tell of these events, so it may never have heard of the watch.
        if (seq > head && this.watches.has(gameId)) this.link.watch(gameId, true);
        this.head(gameId, seq);
      });
    }
  }
}
