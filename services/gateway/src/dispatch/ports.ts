import type { Answer, OperationName, Refused, Role } from '@crownhead/contracts';
import type { RoundTrip } from '../socket/round-trip.js';
import type { Credential } from './revocations.js';
import type { Streams } from './streams.js';

export interface Caller {
  /** Null without a token. */
  readonly playerId: string | null;
  readonly signedIn: boolean;
  readonly roles: readonly Role[];
  /** The client's IP address. */
  readonly address: string;
  readonly credential?: Credential;
  /** Of the socket that the request came on. Plain HTTP has none. */
  readonly roundTrip?: RoundTrip;
  /** A proxy's W3C trace context, which is logged beside the trace id. */
  readonly traceparent?: string;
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

export type JsonListener = (json: string) => void;

export interface GameListeners {
  /** Gets each event as it is stored. */
  readonly onEvent: JsonListener;
  readonly onPresence?: JsonListener;
}

export interface Opened {
  /** For news: the `seq` that comes just before the stream's first item. */
  readonly seq?: number;
}

export interface Stream {
  /** Settles once the listener has had what is stored. It never rejects. */
  readonly opened: Promise<Answer<Opened>>;
  /** May be called at any time, and more than once. The listener gets nothing after it. */
  end(): void;
}

/** All that a face of the API (REST, GraphQL, the socket) needs of the rest of the gateway. */
export interface UseCases {
  /** Finds who holds a token. A token that is sent must be good, even where none is needed. */
  identify(
    token: string | undefined,
    address: string,
    evenIfEnded?: boolean,
  ): Promise<Answer<Caller>>;
  /** Authorises, limits, validates and calls. It never rejects. */
  dispatch(request: Request, traceId?: string): Promise<Answer<unknown>>;
  readonly streams: Streams;
  /** Counts work that reaches no use case against the budget of reads. */
  spendRead(caller: Caller): Refused | undefined;
  /** Counts a new socket as a read, and refuses it while this gateway cannot reach any game. */
  admitSocket(address: string): Refused | undefined;
}
