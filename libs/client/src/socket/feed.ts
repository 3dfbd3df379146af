import { invalidRequest } from '@crownhead/contracts';
import type { z } from 'zod';
import { closedError, CrownheadError } from '../error.js';
import { Inbox } from './inbox.js';
import type { Ack, Message } from './link.js';

/** Sends a message until it is answered, composing it anew for each attempt. */
export type Insist = (compose: () => Message) => Promise<Ack>;

interface Source {
  readonly insist: Insist;
  /** The message that subscribes after a `seq`. */
  start(after: number): Message;
  readonly stop: Message;
  onEnd(): void;
}

interface Reader<Item> {
  lastSeq: number;
  readonly inbox: Inbox<Item>;
}

/** A cursor is checked in the client, since the server's refusal would end a feed's other readers too. */
export function checked<Cursor>(schema: z.ZodType<Cursor>, cursor: unknown): Cursor {
  const { data, error } = schema.safeParse(cursor);
  if (!error) return data;
  const { code, message } = invalidRequest(error).refusal;
  throw new CrownheadError(code, message);
}

/** One subscription on the server, which starts where the furthest-behind of its readers is. */
export class Feed<Item extends { seq: number }> {
  readonly #readers = new Set<Reader<Item>>();
  /** The server's subscription may not be the one that the readers need. */
  #outdated = false;
  #updating = false;
  #state: 'new' | 'asked' | 'ended' = 'new';

  constructor(private readonly source: Source) {}

  async *read(after: number, signal?: AbortSignal): AsyncGenerator<Item, void> {
    const reader = { lastSeq: after, inbox: new Inbox<Item>() };
    const stop = () => {
      reader.inbox.end();
      if (this.#readers.delete(reader) && this.#readers.size === 0) void this.update();
    };
    this.#readers.add(reader);
    void this.update();
    signal?.addEventListener('abort', stop);
    try {
      yield* reader.inbox.items();
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }

  deliver(item: Item): void {
    // It would be left over from an earlier subscription, which may have been another player's.
    if (this.#state === 'new') return;
    for (const reader of this.#readers) {
      if (item.seq !== reader.lastSeq + 1) continue;
      reader.lastSeq = item.seq;
      reader.inbox.add(item);
    }
    const skippedSome = item.seq > this.#earliestSeq();
    if (skippedSome && !this.#updating) void this.update();
  }

  /** One message is under way at a time, so that none overtakes another. */
  async update(): Promise<void> {
    this.#outdated = true;
    if (this.#updating) return;
    this.#updating = true;
    try {
      while (this.#outdated) await this.#ask();
      if (this.#readers.size === 0) this.end();
    } catch (error) {
      this.end(error);
    }
    this.#updating = false;
  }

  end(error?: unknown): void {
    if (this.#state === 'ended') return;
    this.#state = 'ended';
    this.source.onEnd();
    for (const { inbox } of this.#readers) inbox.end(error);
    this.#readers.clear();
  }

  async #ask(): Promise<void> {
    let after = Infinity;
    const { seq: keptAfter = 0 } = await this.source.insist(() => {
      if (this.#state === 'ended') throw closedError();
      this.#state = 'asked';
      this.#outdated = false;
      after = this.#earliestSeq();
      return this.#readers.size > 0 ? this.source.start(after) : this.source.stop;
    });
    // Old news is not kept. A reader who waits for it goes on from what is.
    for (const reader of this.#readers) {
      if (reader.lastSeq < after || reader.lastSeq >= keptAfter) continue;
      reader.lastSeq = keptAfter;
      this.#outdated = true;
    }
  }

  #earliestSeq(): number {
    return Math.min(...Array.from(this.#readers, ({ lastSeq }) => lastSeq));
  }
}
