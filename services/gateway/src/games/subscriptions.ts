import { accept, partitionOfGame } from '@crownhead/contracts';
import type { DeliveredEvent } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { JsonListener, Stream } from '../dispatch/ports.js';
import { Feed } from '../socket/feed.js';
import { type EventSink, OwnerLink } from './owner-link.js';

const CHECK_MS = 1_000;
const GAMES_PER_CHECK = 10_000;

interface Watch {
  readonly gameId: string;
  readonly feed: Feed;
  heardSinceCheck: boolean;
}

/**
 * Gives each subscriber a game's events in order and once. Deliveries may be lost, so a gap, or a
 * quiet game whose journal has moved on, is filled from the journal.
 */
@Injectable()
export class Subscriptions implements EventSink, OnModuleDestroy {
  size = 0;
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

  subscribe(gameId: string, after: number, listener: JsonListener): Stream {
    const { feed } = this.watchOf(gameId);
    const reader = { seq: after, listener };
    feed.readers.add(reader);
    this.size++;
    return {
      opened: feed.readStored(after).then((refused) => refused ?? accept({})),
      end: () => {
        if (!feed.readers.delete(reader)) return;
        this.size--;
        if (feed.readers.size > 0) return;
        this.watches.delete(gameId);
        this.link.watch(gameId, false);
      },
    };
  }

  event({ gameId, seq, json }: DeliveredEvent): void {
    const watch = this.watches.get(gameId);
    if (!watch) return this.link.watch(gameId, false);
    watch.heardSinceCheck = true;
    watch.feed.deliver(seq, json);
  }

  head(gameId: string, seq: number): void {
    this.watches.get(gameId)?.feed.reach(seq);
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
      const feed = new Feed((after) => this.services.call('listGameEvents', { gameId, after }));
      this.watches.set(gameId, (watch = { gameId, feed, heardSinceCheck: false }));
      this.link.watch(gameId, true);
    }
    return watch;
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
      watches.forEach(({ gameId, feed }, index) => {
        const seq = seqs.value[index] ?? 0;
        // The owner did not tell of these events, so it may never have heard of the watch.
        if (seq > feed.head && this.watches.has(gameId)) this.link.watch(gameId, true);
        this.head(gameId, seq);
      });
    }
  }
}
