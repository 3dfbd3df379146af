import type { Answer, OperationName, Refused, Role } from '@crownhead/contracts';
import type { Credential } from './revocations.js';

export interface Caller {
  /** Null without a token. */
  readonly playerId: string | null;
  readonly signedIn: boolean;
  readonly roles: readonly Role[];
  /** The client's IP address. */
  readonly address: string;
  readonly credential?: Credential;
}

export const nobodyAt = (address: string): Caller => ({
  playerId: null,
  signedIn: false,
  roles: [],
  address,
  credential: undefined,
});

export interface Request {
  readonly operation: OperationName;
  /** Not yet validated. */
  readonly input: unknown;
  readonly caller: Caller;
  /** Not yet validated. */
  readonly idempotencyKey?: unknown;
}

/** One event, as it is stored. */
export type EventListener = (json: string) => void;

/** All that a face of the API (REST, GraphQL, the socket) needs of the rest of the gateway. */
export interface UseCases {
  /** Finds who holds a token. A token that is sent must be good, even where none is needed. */
  identify(token: string | undefined, address: string): Promise<Answer<Caller>>;
  /** Authorises, limits, validates and calls. It never rejects. */
  dispatch(request: Request): Promise<Answer<unknown>>;
  /**
   * Gives `listener` every event after a cursor (not yet validated), in order and once, and then
   * live ones. Stored events may arrive before the answer, whose value ends the subscription.
   */
  subscribe(cursor: unknown, caller: Caller, listener: EventListener): Promise<Answer<() => void>>;
  /** Counts work that reaches no use case against the budget of reads. */
  spendRead(caller: Caller): Refused | undefined;
  /** Counts a new socket as a read, and refuses it while this gateway cannot reach any game. */
  admitSocket(address: string): Refused | undefined;
}
