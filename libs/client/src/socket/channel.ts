import { backoffMs } from '../attempts.js';
import type { CrownheadError } from '../error.js';
import type { Bearer, Request } from '../request.js';
import { type Ack, Link, type LinkListener, type Message } from './link.js';

/** A connection that lasted this long was sound, and its loss starts the back-off afresh. */
const SOUND_MS = 1_000;

/**
 * The client's socket. It connects when first used, and again after each loss until closed. After a
 * ban it waits to be used again.
 */
export class Channel {
  #link: Link | undefined;
  #failures = 0;
  #redial: ReturnType<typeof setTimeout> | undefined;
  #closed = false;
  /** Set only while the listener is told of a ban. */
  #ban: CrownheadError | undefined;
  readonly #waiting = new Set<(link: Link) => void>();

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener,
  ) {}

  async send({ name, input, idempotencyKey, session, signal }: Request): Promise<unknown> {
    const compose = () => ({ ...input, type: name, idempotencyKey });
    const { result, seq } = await this.ask(compose, signal, session);
    return result ?? { seq };
  }

  /** The message is composed at the moment when it can be sent. */
  async ask(compose: () => Message, signal: AbortSignal, session?: Bearer): Promise<Ack> {
    // So the streams that would resume end with it instead.
    if (this.#ban) throw this.#ban;
    const link = await this.#opened(signal);
    if (session) await link.authenticate(session);
    signal.throwIfAborted();
    return link.ask(compose());
  }

  /** Authenticates the open connection, if there is one. */
  async authenticate(session: Bearer | undefined): Promise<void> {
    if (session && this.#link?.isOpen) await this.#link.authenticate(session);
  }

  /** A connection cannot be signed out, so it is replaced. */
  forgetPlayer(): void {
    this.#link?.drop();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#redial);
    this.#link?.drop();
  }

  #opened(signal: AbortSignal): Promise<Link> {
    const link = this.#link ?? this.#dial();
    if (link.isOpen) return Promise.resolve(link);
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      signal.addEventListener('abort', () => this.#waiting.delete(resolve));
    });
  }

  #dial(): Link {
    const dialledAt = performance.now();
    let opened = false;
    const link = new Link(this.url, {
      onPush: this.listener.onPush,
      onOpen: () => {
        opened = true;
        for (const resolve of this.#waiting) resolve(link);
        this.#waiting.clear();
        this.listener.onOpen();
      },
      onLost: (cause, sentAway) => {
        if (this.#closed) return;
        if (cause.code === 'banned') return this.#stayAway(cause);
        const lastedMs = performance.now() - dialledAt;
        if (opened && lastedMs >= SOUND_MS) this.#failures = 0;
        // Time spent dialling counts as waiting: clocks resume soon after an outage, so
        // attempts must start under 4 s apart.
        const waitMs = backoffMs(this.#failures++) - (opened ? 0 : lastedMs);
        // A gateway that stops spreads its clients' return itself.
        const atOnce = sentAway && this.#failures === 1;
        this.#redial = setTimeout(() => this.#dial(), atOnce ? 0 : Math.max(0, waitMs));
        if (opened) this.listener.onLost(cause);
      },
    });
    this.#link = link;
    return link;
  }

  #stayAway(ban: CrownheadError): void {
    this.#link = undefined;
    this.#ban = ban;
    try {
      this.listener.onLost(ban);
    } finally {
      this.#ban = undefined;
    }
  }
}
