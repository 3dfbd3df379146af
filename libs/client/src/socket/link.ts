import { BANNED_CLOSE, type FrameId, LIMITS, type ServerFrame } from '@crownhead/contracts';
import { CrownheadError } from '../error.js';
import type { Bearer } from '../request.js';
import { dial } from './dial.js';
import type { Wire } from './wire.js';

export type Message = { readonly type: string } & Readonly<Record<string, unknown>>;
export type Ack = Extract<ServerFrame, { type: 'ack' }>;
/** A frame that answers no request. */
export type Push = Exclude<ServerFrame, { type: 'ack' | 'error' }>;

export interface LinkListener {
  onOpen(): void;
  onPush(frame: Push): void;
  /** `sentAway` if the gateway is stopping, so that another is ready for the client now. */
  onLost(cause: CrownheadError, sentAway?: boolean): void;
}

// Silence is counted in ticks, so that a stalled process or a throttled tab blames no connection.
const TICK_MS = 750;
const TICKS_TO_PING = 2;
const TICKS_TO_GIVE_UP = 5;

const GOING_AWAY = 1001;

const lostError = () => new CrownheadError('network_error', 'The connection was lost.');
const bannedError = () => new CrownheadError('banned', 'An admin has banned this account.');

/** One connection, from dialling until it closes or falls silent. */
export class Link {
  #state: 'dialling' | 'open' | 'lost' = 'dialling';
  #silentTicks = 0;
  #lastId = 0;
  #identity: { token: string; accepted: Promise<Ack> } | undefined;
  readonly #unanswered = new Map<
    FrameId | null,
    { resolve(ack: Ack): void; reject(error: Error): void }
  >();
  readonly #wire: Wire;
  readonly #ticker: ReturnType<typeof setInterval>;

  constructor(
    url: string,
    private readonly listener: LinkListener,
  ) {
    this.#wire = dial(url, {
      onOpen: () => {
        this.#state = 'open';
        this.#silentTicks = 0;
        listener.onOpen();
      },
      onText: (text) => this.#receive(text),
      onClose: (code) =>
        this.drop(code === BANNED_CLOSE.code ? bannedError() : lostError(), code === GOING_AWAY),
    });
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  ask(message: Message): Promise<Ack> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw lostError();
      const id = ++this.#lastId;
      const text = JSON.stringify({ ...message, id });
      // The server would close the socket, and so would each retry.
      if (new TextEncoder().encode(text).length > LIMITS.requestBytes) {
        throw new CrownheadError('too_large', `A request may have ${LIMITS.requestBytes} bytes.`);
      }
      this.#unanswered.set(id, { resolve, reject });
      this.#wire.send(text);
    });
  }

  /** A token is checked once for a connection, and is sent again only once it has been refused. */
  async authenticate({ token }: Bearer): Promise<void> {
    if (this.#identity?.token !== token) {
      this.#identity = { token, accepted: this.ask({ type: 'auth', token }) };
    }
    const identity = this.#identity;
    try {
      await identity.accepted;
    } catch (error) {
      if (this.#identity === identity) this.#identity = undefined;
      throw error;
    }
  }

  drop(cause = lostError(), sentAway = false): void {
    if (this.#state === 'lost') return;
    this.#state = 'lost';
    clearInterval(this.#ticker);
    this.#wire.hangUp();
    for (const { reject } of this.#unanswered.values()) reject(cause);
    this.listener.onLost(cause, sentAway);
  }

  #tick(): void {
    this.#silentTicks++;
    if (this.#silentTicks >= TICKS_TO_GIVE_UP) this.drop();
    else if (this.#silentTicks === TICKS_TO_PING && this.isOpen) {
      this.#wire.send(JSON.stringify({ type: 'ping', id: ++this.#lastId }));
    }
  }

  #receive(text: string): void {
    if (!this.isOpen) return;
    this.#silentTicks = 0;
    let frame: ServerFrame;
    try {
      frame = JSON.parse(text) as ServerFrame;
    } catch {
      return this.drop();
    }
    if ('code' in frame && frame.code === 'token_expired') this.#identity = undefined;
    if (frame.type !== 'ack' && frame.type !== 'error') return this.listener.onPush(frame);
    const request = this.#unanswered.get(frame.id);
    this.#unanswered.delete(frame.id);
    if (frame.type === 'ack') return request?.resolve(frame);
    request?.reject(new CrownheadError(frame.code, frame.message, frame));
  }
}
