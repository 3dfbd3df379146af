import {
  LIMITS,
  type OperationName,
  operations,
  type Session,
  SOCKET_PATH,
} from '@crownhead/contracts';
import { Attempts } from './attempts.js';
import { type Bearer, randomKey, type Request, type Send } from './request.js';
import { sendOverRest } from './rest.js';
import { SessionKeeper } from './session-keeper.js';
import { Channel } from './socket/channel.js';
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

  const sessions: SessionKeeper = new SessionKeeper(
    options.session,
    options.apiKey,
    (refreshToken) => call(overRest, 'refreshTokens', { refreshToken }) as Promise<Session>,
    (session) => {
      options.onSession?.(session);
      signIn();
    },
  );
  const channel: Channel = new Channel(baseUrl.replace(/^http/, 'ws') + SOCKET_PATH, {
    onEvent: (event) => watches.deliver(event),
    onOpen: () => {
      signIn();
      options.onConnection?.(true);
    },
    onLost: () => {
      watches.resume();
      options.onConnection?.(false);
    },
  });
  const watches = new Watches((message) =>
    attempts.retry(Infinity, () => attempts.limit((signal) => channel.ask(message(), signal))),
  );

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
    const withoutToken = access === 'anyone' && givesSession(name);
    return attempts.retry(retryForMs, () => (withoutToken ? attempt() : sessions.use(attempt)));
  }

  const send: Send = options.transport === 'socket' ? (request) => channel.send(request) : overRest;
  const methodFor =
    (name: OperationName) =>
    async (input: Request['input'] = {}, { idempotencyKey }: CallOptions = {}) => {
      const result = await call(send, name, input, idempotencyKey);
      if (givesSession(name)) sessions.adopt(result as Session);
      if (name === 'signOut' || name === 'eraseAccount') {
        sessions.forget();
        channel.forgetPlayer();
      }
      return result;
    };
  const names = Object.keys(operations) as OperationName[];
  const methods: object = Object.fromEntries(names.map((name) => [name, methodFor(name)]));

  return {
    ...(methods as Methods<Via>),
    get session() {
      return sessions.current;
    },
    watch: (gameId, watchOptions) => watches.stream(gameId, watchOptions),
    close() {
      attempts.close();
      watches.close();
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
