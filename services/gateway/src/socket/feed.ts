import type { Answer, Refused } from '@crownhead/contracts';

export interface Reader {
  /** The last item that it has. */
  seq: number;
  readonly listener: (json: string, seq: number) => void;
}

type ReadPage = (after: number) => Promise<Answer<{ items: { seq: number }[]; hasMore: boolean }>>;

/**
 * Gives each reader the items of one numbered stream, such as a game's events, in order and once.
 * What a reader lacks is read from where the stream is stored. Items that are no longer kept there
 * are passed over.
 */
export class Feed {
  readonly readers = new Set<Reader>();
  /** The highest `seq` that the stream is known to have. */
  head = 0;
  private catchingUp = false;

  constructor(private readonly readPage: ReadPage) {}

  /** An item has come by itself, perhaps twice or after a gap. */
  deliver(seq: number, json: string): void {
    if (!this.pass(seq - 1, seq, json)) void this.catchUp();
  }

  /** The stream is stored up to this `seq`. */
  reach(seq: number): void {
    this.head = Math.max(this.head, seq);
    void this.catchUp();
  }

  async readStored(from: number): Promise<Refused | undefined> {
    const storedUpTo = this.head;
    let after = from;
    for (let hasMore = true; hasMore;) {
      if (this.readers.size === 0) return undefined;
      const page = await this.readPage(after);
      if (!page.ok) return page;
      for (const item of page.value.items) {
        this.pass(after, item.seq, JSON.stringify(item));
        after = item.seq;
      }
      ({ hasMore } = page.value);
    }
    for (const reader of this.readers)
      if (reader.seq >= after) reader.seq = Math.max(reader.seq, storedUpTo);
    return undefined;
  }

  /** Gives the item that follows `previous` to those whose next it is. False if some are behind. */
  private pass(previous: number, seq: number, json: string): boolean {
    if (seq > this.head) this.head = seq;
    let complete = true;
    for (const reader of this.readers) {
      if (reader.seq < previous) complete = false;
      else if (reader.seq < seq) {
        reader.seq = seq;
        reader.listener(json, seq);
      }
    }
    return complete;
  }

  /** After a failure it waits for the next item or check. */
  private async catchUp(): Promise<void> {
    if (this.catchingUp) return;
    this.catchingUp = true;
    for (let previous = -1; ;) {
      let slowest = Infinity;
      for (const { seq } of this.readers) slowest = Math.min(slowest, seq);
      if (slowest >= this.head || slowest === previous) break;
      previous = slowest;
      await this.readStored(slowest);
    }
    this.catchingUp = false;
  }
}
