import { hash } from 'node:crypto';
import type { GameEvent } from '@crownhead/contracts';
import canonicalize from 'canonicalize';

type WithoutHash<Event> = Event extends unknown ? Omit<Event, 'hash'> : never;
export type UnsealedEvent = WithoutHash<GameEvent>;

/** The previous hash of a game's first event. */
export const NO_HASH = '';

const link = (previousHash: string, canonicalJson: string) =>
  hash('sha256', previousHash + canonicalJson);

/** The definition of the chain: SHA-256 over the previous hash, in hex, and RFC 8785 JSON. */
export const hashOf = (previousHash: string, event: UnsealedEvent): string =>
  link(previousHash, canonicalize(event) as string);

export interface SealedEvent {
  readonly event: GameEvent;
  /** The one serialisation that the journal, the log and the sockets all carry. */
  readonly json: string;
}

/**
 * Takes the event over, and adds its hash. A move is built with its keys in order, which makes
 * plain JSON canonical at a fraction of the cost.
 */
export function seal(previousHash: string, event: UnsealedEvent): SealedEvent {
  const body =
    event.type === 'MovePlayed' ? JSON.stringify(event) : (canonicalize(event) as string);
  const sealed = event as GameEvent;
  sealed.hash = link(previousHash, body);
  return { event: sealed, json: `${body.slice(0, -1)},"hash":"${sealed.hash}"}` };
}
