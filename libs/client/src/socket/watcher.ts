import type { GameEvent } from '@crownhead/contracts';

/** One reader of a game: its place in the log, and the events that it has yet to take. */
export class Watcher {
  #unread: GameEvent[] = [];
  #ending: { error?: unknown } | undefined;
  #wake: (() => void) | undefined;

  constructor(public lastSeq: number) {}

  /** Takes the event if it is the next one. */
  offer(event: GameEvent): void {
    if (event.seq !== this.lastSeq + 1) return;
    this.lastSeq = event.seq;
    this.#unread.push(event);
    this.#wake?.();
  }

  end(error?: unknown): void {
    this.#ending ??= { error };
    this.#wake?.();
  }

  async *events(): AsyncGenerator<GameEvent, void> {
    while (!this.#ending) {
      const event = this.#unread.shift();
      if (event) yield event;
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    if (this.#ending.error) throw this.#ending.error;
  }
}
