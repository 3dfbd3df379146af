import { eventCursor, type GameEvent, invalidRequest } from '@crownhead/contracts';
import { CrownheadError } from '../error.js';
import type { WatchOptions } from '../surface.js';
import type { Message } from './link.js';
import { Watcher } from './watcher.js';

interface Feed {
  readonly gameId: string;
  readonly watchers: Set<Watcher>;
  /** The server's subscription may not be the one that the watchers need. */
  outdated: boolean;
  updating: boolean;
}

/** Sends a message until it is answered, composing it anew for each attempt. */
type Insist = (compose: () => Message) => Promise<unknown>;

const earliestSeq = ({ watchers }: Feed) =>
  Math.min(...Array.from(watchers, ({ lastSeq }) => lastSeq));

/** A socket has one subscription for a game, which starts where its furthest-behind watcher is. */
export class Watches {
  readonly #feeds = new Map<string, Feed>();

  constructor(private readonly insist: Insist) {}

  async *stream(
    gameId: string,
    { after, signal }: WatchOptions = {},
  ): AsyncGenerator<GameEvent, void> {
    // Checked here, since the server's refusal would end the game's other watchers too.
    const cursor = eventCursor.safeParse({ gameId, after });
    if (!cursor.success) {
      const { code, message } = invalidRequest(cursor.error).refusal;
      throw new CrownheadError(code, message);
    }
    if (signal?.aborted) return;

    const watcher = new Watcher(cursor.data.after);
    const feed = this.#feedOf(gameId);
    const stop = () => {
      watcher.end();
      if (feed.watchers.delete(watcher) && feed.watchers.size === 0) void this.#update(feed);
    };
    feed.watchers.add(watcher);
    void this.#update(feed);
    signal?.addEventListener('abort', stop);
    try {
      yield* watcher.events();
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }

  deliver(event: GameEvent): void {
    const feed = this.#feeds.get(event.gameId);
    if (!feed) return;
    for (const watcher of feed.watchers) watcher.offer(event);
    const skippedSome = event.seq > earliestSeq(feed);
    if (skippedSome && !feed.updating) void this.#update(feed);
  }

  resume(): void {
    for (const feed of this.#feeds.values()) void this.#update(feed);
  }

  close(): void {
    for (const feed of this.#feeds.values()) this.#end(feed);
  }

  #feedOf(gameId: string): Feed {
    const feed = this.#feeds.get(gameId) ?? {
      gameId,
      watchers: new Set(),
      outdated: false,
      updating: false,
    };
    this.#feeds.set(gameId, feed);
    return feed;
  }

  /** One message about a game is under way at a time, so that none overtakes another. */
  async #update(feed: Feed): Promise<void> {
    const { gameId, watchers } = feed;
    feed.outdated = true;
    if (feed.updating) return;
    feed.updating = true;
    try {
      while (feed.outdated) {
        await this.insist(() => {
          feed.outdated = false;
          return watchers.size > 0
            ? { type: 'subscribe', gameId, after: earliestSeq(feed) }
            : { type: 'unsubscribe', gameId };
        });
      }
      if (watchers.size === 0) this.#end(feed);
    } catch (error) {
      this.#end(feed, error);
    }
    feed.updating = false;
  }

  #end({ gameId, watchers }: Feed, error?: unknown): void {
    this.#feeds.delete(gameId);
    for (const watcher of watchers) watcher.end(error);
    watchers.clear();
  }
}
