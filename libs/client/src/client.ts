import {
  type Account,
  type Game,
  LIMITS,
  MAX_SEQ,
  type OperationName,
  operations,
  type OutputOf,
  type Session,
  SOCKET_PATH,
} from '@crownhead/contracts';
import { Attempts } from './attempts.js';
import { Downloads } from './downloads.js';
import { liveView } from './live-view.js';
import { type Bearer, randomKey, type Request, type Send } from './request.js';
import { sendOverRest } from './rest.js';
import { SessionKeeper } from './session-keeper.js';
import { Channel } from './socket/channel.js';
import type { Push } from './socket/link.js';
import { News } from './socket/news.js';
import { Watches } from './socket/watches.js';
import type { CallOptions, Client, ClientOptions, Methods, Transport } from './surface.js';

const NETWORK_ALLOWANCE_MS = 2_000;

const givesSession = (name: OperationName) =>
  operations[name].output === operations.refreshTokens.output;

export function createClient<Via extends Transport = 'rest'>(
  options: ClientOptions<Via>,
): Client<Via> {
  const { timeoutMs = LIMITS.answerMs + NETWORK_ALLOWANCE_MS, retryForMs = 30_000 } = options;
  const baseUrl = toBaseUrl(options.url);
  const attempts = new Attempts(timeoutMs);
  const overRest = sendOverRest(baseUrl);

  const sessions: SessionKeeper = new SessionKeeper(options, {
    refresh: (refreshToken) =>
      attempts.limit((signal) =>
        overRest({ name: 'refreshTokens', input: { refreshToken }, signal }),
      ) as Promise<Session>,
    retry: (attempt) => attempts.retry(retryForMs, attempt),
    onSession: (session, before) => {
      if (session.player.id !== before?.player.id) news.end();
      options.onSession?.(session);
      signIn();
    },
    onEnd: (cause) => {
      news.end(cause);
      channel.forgetPlayer();
      options.onSessionEnd?.(cause);
    },
  });
  const channel: Channel = new Channel(baseUrl.replace(/^http/, 'ws') + SOCKET_PATH, {
    onPush: deliver,
    onOpen: () => {
      signIn();
      options.onConnection?.(true);
    },
    onLost: (cause) => {
      watches.resume();
      news.resume();
      options.onConnection?.(false);
      if (cause.code === 'banned') sessions.setAside(sessions.current, cause);
    },
  });
  const watches = new Watches((compose) =>
    attempts.retry(Infinity, () => attempts.limit((signal) => channel.ask(compose, signal))),
  );
  const news = new News(
    (compose) =>
      attempts.retry(Infinity, () =>
        sessions.use((session) =>
          attempts.limit((signal) => channel.ask(compose, signal, session)),
        ),
      ),
    async () =>
      ((await call(send, 'listNews', { after: MAX_SEQ })) as OutputOf<'listNews'>).lastSeq,
  );

  const downloads = new Downloads(
    baseUrl,
    (ask) => sessions.use((session) => attempts.limit((signal) => ask(session, signal))),
    (attempt) => attempts.retry(retryForMs, attempt),
  );

  function deliver(frame: Push): void {
    if (frame.type === 'event') watches.deliver(frame.event);
    else if (frame.type === 'presence') watches.deliverPresence(frame.gameId, frame.presence);
    else if (frame.type === 'news') news.deliver(frame.news);
    else if (frame.type === 'newsEnded') news.resume();
  }

  /** A view outlasts any outage, as a watch does. */
  const readUntilAnswered = (gameId: string, signal: AbortSignal) =>
    attempts.retry(Infinity, async () => {
      signal.throwIfAborted();
      return (await call(send, 'getGame', { gameId })) as Game;
    });

  /** Watching needs no token, so a failure here is left for the next request to report. */
  function signIn(): void {
    sessions.use((session) => channel.authenticate(session)).catch(() => undefined);
  }

  function call(send: Send, name: OperationName, input: Request['input'], key?: string) {
    const { route, access } = operations[name];
    const idempotencyKey = route.method === 'GET' ? undefined : (key ?? randomKey());
    const attempt = (session?: Bearer) =>
      attempts.limit((signal) => send({ name, input, idempotencyKey, session, signal }));
    // A dead token must not stand in the way of getting a new one.
    const forAnyone = access === 'anyone';
    return attempts.retry(retryForMs, () =>
      forAnyone && givesSession(name) ? attempt() : sessions.use(attempt, forAnyone),
    );
  }

  const send: Send = options.transport === 'socket' ? (request) => channel.send(request) : overRest;
  const methodFor =
    (name: OperationName) =>
    async (input: Request['input'] = {}, { idempotencyKey }: CallOptions = {}) => {
      if (name === 'refreshTokens' && sessions.shares(input['refreshToken']))
        return sessions.renew();
      const nicknameBefore = sessions.current?.player.nickname;
      const result = await call(send, name, input, idempotencyKey);
      if (givesSession(name)) sessions.adopt(result as Session);
      if (name === 'signOut' || name === 'eraseAccount') sessions.adopt(undefined);
      if (name === 'changeNickname') sessions.rename(result as Account);
      if (name === 'getAccount') sessions.rename(result as Account, nicknameBefore);
      return result;
    };
  const names = Object.keys(operations) as OperationName[];
  const methods: object = Object.fromEntries(names.map((name) => [name, methodFor(name)]));

  return {
    ...(methods as Methods<Via>),
    get session() {
      return sessions.current;
    },
    syncSession: () => sessions.sync(),
    watch: (gameId, watchOptions) => watches.stream(gameId, watchOptions),
    view: (gameId, { signal } = {}) =>
      liveView(
        {
          read: (stop) => readUntilAnswered(gameId, stop),
          watch: (watchOptions) => watches.stream(gameId, watchOptions),
        },
        signal,
      ),
    news: (newsOptions) => news.stream(newsOptions),
    exportGames: (input = {}) => downloads.start('exportGames', input),
    exportMoves: (input = {}) => downloads.start('exportMoves', input),
    close() {
      attempts.close();
      downloads.close();
      watches.close();
      news.end();
      channel.close();
    },
  };
}

function toBaseUrl(url: string): string {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new TypeError(`"${url}" is not an http:// or https:// address.`);
  }
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, '');
}
