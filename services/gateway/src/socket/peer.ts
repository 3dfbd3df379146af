import { BANNED_CLOSE, type Refusal, type RefusalCode, refuse } from '@crownhead/contracts';
import type { WebSocket } from 'ws';
import { type Caller, nobodyAt } from '../dispatch/ports.js';
import { RoundTrip } from './round-trip.js';

const SOMEBODY_ELSE = refuse('unauthenticated', "The socket is no longer this player's.").refusal;

export const REFUSALS_BEFORE_REST = 1_000;
const REST_MS = 1_000;

/** Who is at the other end of a socket, of either kind. */
export class Peer {
  /** Keeps a credential that has lapsed, so that a request can be told why it is refused. */
  caller: Caller;
  /** Null without a credential, and once that has lapsed. */
  playerId: string | null = null;
  readonly roundTrip: RoundTrip;
  private readonly listeners = new Set<(cause: Refusal) => void>();
  private refusals = 0;
  private countingSince = -Infinity;

  constructor(
    readonly socket: WebSocket,
    address: string,
  ) {
    this.caller = nobodyAt(address);
    this.roundTrip = new RoundTrip((payload) => {
      if (socket.readyState === socket.OPEN) socket.ping(payload);
    });
    socket.on('pong', (payload) => this.roundTrip.hearPong(payload, performance.now()));
  }

  become(caller: Caller): void {
    this.caller = { ...caller, roundTrip: this.roundTrip };
    if (caller.playerId !== null) this.roundTrip.measureIfDue(performance.now());
    this.standFor(caller.playerId, SOMEBODY_ELSE);
  }

  lapse(cause: Refusal): void {
    this.standFor(null, cause);
    if (cause.code === 'banned') this.socket.close(BANNED_CLOSE.code, BANNED_CLOSE.reason);
  }

  /** Even a refusal takes time, so a socket that floods past its limits is left unread for a while. */
  wasRefused(code: RefusalCode): void {
    if (code !== 'rate_limited') return;
    const now = performance.now();
    if (now - this.countingSince > REST_MS) [this.countingSince, this.refusals] = [now, 0];
    if (++this.refusals !== REFUSALS_BEFORE_REST) return;
    this.socket.pause();
    setTimeout(() => this.socket.resume(), REST_MS).unref();
  }

  /** Tells of each change of `playerId`, until the returned function is called. */
  onChange(listener: (cause: Refusal) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private standFor(playerId: string | null, cause: Refusal): void {
    if (playerId === this.playerId) return;
    this.playerId = playerId;
    for (const listener of this.listeners) listener(cause);
  }
}
