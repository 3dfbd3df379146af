import { EventEmitter, on } from 'node:events';
import { LIMITS, refuse } from '@crownhead/contracts';
import type { Caller, UseCases } from '../dispatch/ports.js';
import { RefusalError } from '../rest/problems.js';

/** One socket's subscriptions. Each is a queue of events, as they are stored. */
export class Subscriptions {
  /** Holds those that still wait for their answer too, so that a burst cannot pass the limit. */
  private readonly endings = new Set<() => void>();

  constructor(
    private readonly useCases: UseCases,
    private readonly caller: Caller,
    private readonly onOverflow: () => void,
  ) {}

  async open(cursor: unknown): Promise<AsyncIterableIterator<string>> {
    if (this.endings.size >= LIMITS.subscriptionsPerSocket) {
      const message = `A socket may have ${LIMITS.subscriptionsPerSocket} subscriptions at most.`;
      throw new RefusalError(refuse('too_many_subscriptions', message).refusal);
    }
    const feed = new EventEmitter();
    const queue = on(feed, 'event') as AsyncIterableIterator<[string]>;
    let queuedBytes = 0;

    const subscribing = this.useCases.subscribe(cursor, this.caller, (json) => {
      queuedBytes += json.length;
      if (queuedBytes > LIMITS.unreadBytes) this.onOverflow();
      else feed.emit('event', json);
    });
    const end = () => {
      if (!this.endings.delete(end)) return;
      void queue.return?.();
      void subscribing.then((answer) => answer.ok && answer.value());
    };
    this.endings.add(end);

    const answer = await subscribing;
    if (!answer.ok) {
      end();
      throw new RefusalError(answer.refusal);
    }
    // Not a generator, whose `return` would wait for the game's next event.
    const events: AsyncIterableIterator<string> = {
      async next() {
        const next = await queue.next();
        if (next.done) return next;
        const [json] = next.value;
        queuedBytes -= json.length;
        return { value: json };
      },
      async return() {
        end();
        return { done: true, value: undefined };
      },
      [Symbol.asyncIterator]: () => events,
    };
    return events;
  }

  endAll(): void {
    for (const end of this.endings) end();
  }
}
