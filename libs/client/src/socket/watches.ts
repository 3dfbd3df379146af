import { eventCursor, type GameEvent, type Presence } from '@crownhead/contracts';
import type { WatchOptions } from '../surface.js';
import { checked, Feed, type Insist } from './feed.js';

interface Watch {
  readonly feed: Feed<GameEvent>;
  readonly presenceListeners: Set<(presence: Presence) => void>;
}

/** The games that a client watches. A socket has one subscription for each. */
export class Watches {
  readonly #watches = new Map<string, Watch>();

  constructor(private readonly insist: Insist) {}

  async *stream(
    gameId: string,
    { after, signal, onPresence }: WatchOptions = {},
  ): AsyncGenerator<GameEvent, void> {
    const cursor = checked(eventCursor, { gameId, after });
    if (signal?.aborted) return;
    const { feed, presenceListeners } = this.#watchOf(gameId);
    let last: string | undefined;
    // Every new subscription starts with the present state, which this watcher may know already.
    const hear = (presence: Presence) => {
      const json = JSON.stringify(presence);
      if (json === last || signal?.aborted) return;
      last = json;
      onPresence?.(presence);
    };
    if (onPresence) presenceListeners.add(hear);
    try {
      yield* feed.read(cursor.after, signal);
    } finally {
      presenceListeners.delete(hear);
    }
  }

  deliver(event: GameEvent): void {
    this.#watches.get(event.gameId)?.feed.deliver(event);
  }

  deliverPresence(gameId: string, presence: Presence): void {
    for (const hear of this.#watches.get(gameId)?.presenceListeners ?? []) hear(presence);
  }

  resume(): void {
    for (const { feed } of this.#watches.values()) void feed.update();
  }

  close(): void {
    for (const { feed } of this.#watches.values()) feed.end();
  }

  #watchOf(gameId: string): Watch {
    const known = this.#watches.get(gameId);
    if (known) return known;
    const presenceListeners: Watch['presenceListeners'] = new Set();
    const feed = new Feed<GameEvent>({
      insist: this.insist,
      start: (after) => ({
        type: 'subscribe',
        gameId,
        after,
        presence: presenceListeners.size > 0,
      }),
      stop: { type: 'unsubscribe', gameId },
      onEnd: () => this.#watches.delete(gameId),
    });
    const watch = { feed, presenceListeners };
    this.#watches.set(gameId, watch);
    return watch;
  }
}
