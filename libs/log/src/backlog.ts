import { LIMITS } from '@crownhead/contracts';

export const MAX_WAITING_LOAD = 50_000;
/** By then its sender has given up. It is also longer than the silence that makes a partition down. */
const STALE_MS = LIMITS.answerMs;

/**
 * The work that waits for one partition's next commit, in order of arrival. Submitted work may be
 * dropped, but only in unbroken stretches of `STALE_MS` or more. Gateways' heartbeats go with it,
 * so the stretch counts as downtime, and a dropped move costs its player no time.
 */
export class Backlog<Item> {
  private items: Item[] = [];
  /** Those of the items that came from the log, which are never dropped. */
  private logged: Item[] = [];
  private loggedLoad = 0;
  private submittedLoad = 0;
  private oldestAt = Infinity;
  private shutUntil = -Infinity;

  constructor(private readonly onDrop: (load: number) => void) {}

  /** The commands or records that the items hold. */
  get load(): number {
    return this.loggedLoad + this.submittedLoad;
  }

  /** False if it was dropped. */
  submit(item: Item, load: number, now: number): boolean {
    if (this.submittedLoad >= MAX_WAITING_LOAD) this.shutUntil = now + STALE_MS;
    if (now < this.shutUntil) {
      this.onDrop(load);
      return false;
    }
    this.items.push(item);
    this.submittedLoad += load;
    this.oldestAt = Math.min(this.oldestAt, now);
    return true;
  }

  addLogged(items: readonly Item[], load: number): void {
    this.items = this.items.concat(items);
    this.logged = this.logged.concat(items);
    this.loggedLoad += load;
  }

  take(now: number): { items: Item[]; submittedLoad: number } {
    if (now - this.oldestAt >= STALE_MS) this.dropSubmitted();
    const { items, submittedLoad } = this;
    this.items = [];
    this.logged = [];
    this.loggedLoad = this.submittedLoad = 0;
    this.oldestAt = Infinity;
    return { items, submittedLoad };
  }

  dropSubmitted(): void {
    if (this.submittedLoad > 0) this.onDrop(this.submittedLoad);
    this.items = [...this.logged];
    this.submittedLoad = 0;
    this.oldestAt = Infinity;
  }
}
