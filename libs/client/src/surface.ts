import type {
  DownloadName,
  DownloadRequest,
  Game,
  GameEvent,
  NewsItem,
  OperationName,
  operations,
  OutputOf,
  Presence,
  RequestOf,
  Session,
} from '@crownhead/contracts';
import type { CrownheadError } from './error.js';
import type { ExportPosition } from './whole-rows.js';

export type Transport = 'rest' | 'socket';

/** Where clients, such as a browser's tabs, keep the one session that they share. */
export interface SessionStore {
  read(): Session | undefined;
  write(session: Session | undefined): void;
}

export interface ClientOptions<Via extends Transport = Transport> {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** How requests travel; `rest` by default. Games are always watched over the socket. */
  readonly transport?: Via;
  /** A stored session to go on with. */
  readonly session?: Session;
  /** Gives the session, and keeps each new one. Clients that share a session must share this. */
  readonly store?: SessionStore;
  /** Acts in place of a session. */
  readonly apiKey?: string;
  /** Gets each new session. Store it: the refresh token of the one before is used up. */
  readonly onSession?: (session: Session) => void;
  /** Told of a sign-out or an erasure; and, with its cause, that the server refuses the store's session. */
  readonly onSessionEnd?: (cause?: CrownheadError) => void;
  /** Told when the socket opens, and when it is lost. */
  readonly onConnection?: (connected: boolean) => void;
  /** How long one attempt waits for its answer; 5 s by default. */
  readonly timeoutMs?: number;
  /** No attempt starts later than this after the first; 30 s by default, 0 for one attempt. */
  readonly retryForMs?: number;
}

export interface CallOptions {
  /** For a write that may be repeated by another call. By default each call has a random key. */
  readonly idempotencyKey?: string;
}

export interface WatchOptions {
  /** Only events with a greater `seq`; 0 by default. */
  readonly after?: number;
  /** Ends the stream, even while it waits for an event. */
  readonly signal?: AbortSignal;
  /** Gets who is at the game now, and then each change. */
  readonly onPresence?: (presence: Presence) => void;
}

export interface NewsOptions extends Pick<WatchOptions, 'signal'> {
  /** Only news with a greater `seq`; by default, only what is new. */
  readonly after?: number;
}

export interface Export {
  /** The next export's `changedSince`. Keep it only once the body has been read to its end. */
  readonly watermark: string;
  /** The file. It ends only when the file is whole, and fails otherwise. */
  readonly body: ReadableStream<Uint8Array>;
  /** After the rows that the body has given. Undefined before the first, for Parquet, and with a `limit`. */
  readonly position: ExportPosition | undefined;
}

/** These travel over REST, whatever the transport. */
type Exports = {
  readonly [Name in DownloadName]: (input?: DownloadRequest<Name>) => Promise<Export>;
};

/** The socket answers a game command with the `seq` alone, since a watch carries the rest. */
type ResultOf<Name extends OperationName, Via extends Transport> = Via extends 'socket'
  ? [(typeof operations)[Name]['access'], OutputOf<Name>] extends ['player', Game]
    ? Pick<Game, 'seq'>
    : OutputOf<Name>
  : OutputOf<Name>;

type Arguments<Input> =
  Record<string, never> extends Input
    ? [input?: Input, options?: CallOptions]
    : [input: Input, options?: CallOptions];

/** One method for each declared operation. */
export type Methods<Via extends Transport> = {
  readonly [Name in OperationName]: (
    ...call: Arguments<RequestOf<Name>>
  ) => Promise<ResultOf<Name, Via>>;
};

export type Client<Via extends Transport = 'rest'> = Methods<Via> &
  Exports & {
    readonly session: Session | undefined;
    /** Takes up a change in the store now, rather than at the next call. */
    syncSession(): void;
    /** A game's events, in order and once each: the stored ones, then the live ones. */
    watch(gameId: string, options?: WatchOptions): AsyncGenerator<GameEvent, void>;
    /** The game as it stands, and again after each change. A slow reader gets only the latest. */
    view(gameId: string, options?: Pick<WatchOptions, 'signal'>): AsyncGenerator<Game, void>;
    /** The player's news, in order and once each, for as long as the client is that player. */
    news(options?: NewsOptions): AsyncGenerator<NewsItem, void>;
    /** Ends every stream, fails every waiting call with `closed`, and lets Node exit. */
    close(): void;
  };
