import { EventEmitter, on } from 'node:events';
import { LIMITS, MAX_SEQ, type Refusal, refuse } from '@crownhead/contracts';
import type { JsonListener, Stream } from '../dispatch/ports.js';
import type { Streams } from '../dispatch/streams.js';
import { RefusalError } from '../rest/problems.js';
import type { Peer } from '../socket/peer.js';

/** JSON, or why the stream has ended, which is the last item. */
export type Item = string | Refusal;

type Items = Promise<AsyncIterableIterator<Item>>;

const DONE = { done: true, value: undefined } as const;

/** One socket's subscriptions. Each is a queue of items. */
export class Subscriptions {
  /** Holds those that still wait for their answer too, so that a burst cannot pass the limit. */
  private readonly endings = new Set<() => void>();
  /** Of all the queues. */
  private queuedBytes = 0;
  private closed = false;

  constructor(
    private readonly streams: Streams,
    private readonly peer: Peer,
    private readonly onOverflow: () => void,
  ) {}

  gameEvents(cursor: object): Items {
    return this.open((onEvent) => this.streams.watchGame(cursor, this.peer, { onEvent }));
  }

  gamePresence(game: object): Items {
    const input = { ...game, after: MAX_SEQ, presence: true };
    return this.open((onPresence) =>
      this.streams.watchGame(input, this.peer, { onEvent: () => undefined, onPresence }),
    );
  }

  news(cursor: object): Items {
    return this.open((onNews, onEnd) => this.streams.followNews(cursor, this.peer, onNews, onEnd));
  }

  endAll(): void {
    this.closed = true;
    for (const end of this.endings) end();
  }

  private async open(start: (push: JsonListener, fail: (cause: Refusal) => void) => Stream): Items {
    if (this.endings.size >= LIMITS.subscriptionsPerSocket) {
      const message = `A socket may have ${LIMITS.subscriptionsPerSocket} subscriptions at most.`;
      throw new RefusalError(refuse('too_many_subscriptions', message).refusal);
    }
    const feed = new EventEmitter();
    const queue = on(feed, 'item') as AsyncIterableIterator<[Item]>;
    let ownBytes = 0;
    const count = (bytes: number) => {
      ownBytes += bytes;
      this.queuedBytes += bytes;
    };

    const stream = start(
      (json) => {
        count(json.length);
        if (this.queuedBytes > LIMITS.unreadBytes) this.onOverflow();
        else feed.emit('item', json);
      },
      (cause) => feed.emit('item', cause),
    );
    const end = () => {
      if (!this.endings.delete(end)) return;
      count(-ownBytes);
      void queue.return?.();
      stream.end();
    };
    this.endings.add(end);
    // The socket may have closed while the document was being prepared.
    if (this.closed) end();

    const answer = await stream.opened;
    if (!answer.ok) {
      end();
      throw new RefusalError(answer.refusal);
    }
    // Not a generator, whose `return` would wait for the next item.
    const items: AsyncIterableIterator<Item> = {
      next: async () => {
        const next = await queue.next();
        if (next.done) return DONE;
        const [item] = next.value;
        if (typeof item !== 'string') end();
        else if (this.endings.has(end)) count(-item.length);
        return { value: item };
      },
      async return() {
        end();
        return DONE;
      },
      [Symbol.asyncIterator]: () => items,
    };
    return items;
  }
}
