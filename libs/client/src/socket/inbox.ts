/** What one reader has yet to take. */
export class Inbox<Item> {
  #unread: Item[] = [];
  #ending: { error?: unknown } | undefined;
  #wake: (() => void) | undefined;

  add(item: Item): void {
    if (this.#ending) return;
    this.#unread.push(item);
    this.#wake?.();
  }

  /** For states, of which only the latest matters. */
  replace(item: Item): void {
    if (!this.#ending) this.#unread = [];
    this.add(item);
  }

  /** An error comes after what is unread. With none, the reader has asked to stop, and does. */
  end(error?: unknown): void {
    if (!error) this.#unread = [];
    this.#ending ??= { error };
    this.#wake?.();
  }

  async *items(): AsyncGenerator<Item, void> {
    while (this.#unread.length > 0 || !this.#ending) {
      const item = this.#unread.shift();
      if (item) yield item;
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    if (this.#ending.error) throw this.#ending.error;
  }
}
