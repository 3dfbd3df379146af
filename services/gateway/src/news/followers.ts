import { accept, type Answer } from '@crownhead/contracts';
import { LiveStore, newsChannel } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { JsonListener, Opened, Stream } from '../dispatch/ports.js';
import { Feed, type Reader } from '../socket/feed.js';

const CHECK_MS = 3_000;
const PLAYERS_PER_CHECK = 10_000;

/** `listNews` needs only the player, whose credential each follower has shown. */
const onBehalfOf = (playerId: string) => ({
  playerId,
  signedIn: false,
  roles: [],
  credentialId: null,
  idempotencyKey: '',
  publicUrl: '',
});

/** Gives players their news in order and once. A nudge may be lost, so all are checked in turn. */
@Injectable()
export class NewsFollowers implements OnModuleDestroy {
  /** By player. */
  private readonly feeds = new Map<string, Feed>();
  private readonly nudged = new Set<string>();
  private readonly checker = new BackgroundLoop(new Logger('News'), () => this.checkNudged());
  private readonly timer = setInterval(() => this.nudge(this.feeds.keys()), CHECK_MS);
  private readonly stopListening: () => void;

  constructor(
    @Inject(LiveStore) live: LiveStore,
    @Inject(Services) private readonly services: Services,
  ) {
    this.stopListening = live.subscribe(newsChannel, (playerIds) => this.nudge(playerIds));
  }

  /** With no `after`, it starts at the player's latest news. */
  follow(playerId: string, after: number | undefined, listener: JsonListener): Stream {
    const feed = this.feedOf(playerId);
    let firstSeq: number | undefined;
    // It takes nothing until its place is known.
    const reader: Reader = {
      seq: Infinity,
      listener(json, seq) {
        firstSeq ??= seq;
        listener(json);
      },
    };
    feed.readers.add(reader);

    const open = async (): Promise<Answer<Opened>> => {
      const start = after === undefined ? await this.lastSeqOf(playerId) : accept(after);
      if (!start.ok) return start;
      reader.seq = start.value;
      const refused = await feed.readStored(start.value);
      return refused ?? accept({ seq: firstSeq === undefined ? start.value : firstSeq - 1 });
    };
    return {
      opened: open(),
      end: () => {
        if (feed.readers.delete(reader) && feed.readers.size === 0) this.feeds.delete(playerId);
      },
    };
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    this.stopListening();
    return this.checker.stop();
  }

  private feedOf(playerId: string): Feed {
    let feed = this.feeds.get(playerId);
    if (!feed) {
      feed = new Feed((after) => this.services.call('listNews', { after }, onBehalfOf(playerId)));
      this.feeds.set(playerId, feed);
    }
    return feed;
  }

  private async lastSeqOf(playerId: string): Promise<Answer<number>> {
    const seqs = await this.services.call('getLastNewsSeqs', { playerIds: [playerId] });
    return seqs.ok ? accept(seqs.value[0] ?? 0) : seqs;
  }

  private nudge(playerIds: Iterable<string>): void {
    for (const playerId of playerIds) if (this.feeds.has(playerId)) this.nudged.add(playerId);
    if (this.nudged.size > 0) this.checker.wake();
  }

  private async checkNudged(): Promise<void> {
    const due = [...this.nudged];
    this.nudged.clear();
    while (due.length > 0) {
      const playerIds = due.splice(0, PLAYERS_PER_CHECK);
      const seqs = await this.services.call('getLastNewsSeqs', { playerIds });
      if (!seqs.ok) return;
      playerIds.forEach((id, index) => this.feeds.get(id)?.reach(seqs.value[index] ?? 0));
    }
  }
}
