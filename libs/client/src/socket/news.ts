import { newsCursor, type NewsItem } from '@crownhead/contracts';
import type { NewsOptions } from '../surface.js';
import { checked, Feed, type Insist } from './feed.js';

/** The news of the client's player. */
export class News {
  #feed: Feed<NewsItem> | undefined;
  /** How often all readers have been ended. */
  #endings = 0;

  constructor(
    private readonly insist: Insist,
    private readonly readLastSeq: () => Promise<number>,
  ) {}

  async *stream({ after, signal }: NewsOptions = {}): AsyncGenerator<NewsItem, void> {
    const endings = this.#endings;
    const start = checked(newsCursor, { after }).after ?? (await this.readLastSeq());
    if (signal?.aborted || endings !== this.#endings) return;
    this.#feed ??= new Feed<NewsItem>({
      insist: this.insist,
      start: (after) => ({ type: 'followNews', after }),
      stop: { type: 'unfollowNews' },
      onEnd: () => (this.#feed = undefined),
    });
    yield* this.#feed.read(start, signal);
  }

  deliver(item: NewsItem): void {
    this.#feed?.deliver(item);
  }

  /** If the credential has lapsed, asking again either renews it or tells the readers why not. */
  resume(): void {
    void this.#feed?.update();
  }

  end(error?: unknown): void {
    this.#endings++;
    this.#feed?.end(error);
  }
}
