import { once } from 'node:events';
import { waitUntil } from '@crownhead/launcher';
import { WebSocket } from 'ws';
import { openRawSocket } from '../support/raw-socket.js';

const PRESENCE = '{ connected { first second } spectators }';

const outcomeOf = ({ code }) => code ?? 'accepted';

async function openPlain(arena, { token, url, ...options }) {
  const raw = await openRawSocket(arena, token, url, options);
  const ask = async (frame) => outcomeOf(await raw.ask({ id: 1, ...frame }));
  return {
    ...raw,
    watch: (gameId, after) => ask({ type: 'subscribe', gameId, after, presence: true }),
    unwatch: (gameId) => ask({ type: 'unsubscribe', gameId }),
    followNews: (after) => ask({ type: 'followNews', after }),
    move: (move) => ask({ type: 'move', ...move }),
    roundTrip: () => ask({ type: 'ping' }),
  };
}

/** Speaks graphql-transport-ws by hand, since its client would hide what these tests look for. */
async function openGraphql(arena, { token, url = arena.system.url, ...options }) {
  const address = `${url.replace('http', 'ws')}/graphql`;
  const socket = arena.closeLater(new WebSocket(address, 'graphql-transport-ws', options));
  const send = (message) => socket.send(JSON.stringify(message));
  const heard = { events: [], presences: [], news: [], newsEndings: [] };
  const handlers = new Map();
  const completed = new Set();
  socket.on('message', (text) => {
    const { type, id, payload } = JSON.parse(text);
    if (type === 'complete') completed.add(id);
    if (type === 'next') handlers.get(id)(payload.errors?.[0].extensions.code, payload.data?.it);
  });
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { token } });
  await once(socket, 'message');

  function start(id, query, handle) {
    handlers.set(id, handle);
    send({ type: 'subscribe', id, payload: { query } });
  }
  const ask = (query) =>
    new Promise((resolve) =>
      start(`ask ${handlers.size}`, query, (code) => resolve(outcomeOf({ code }))),
    );
  const subscribe = (id, field, items, refusals) =>
    start(id, `subscription { it: ${field} }`, (code, item) =>
      code ? refusals.push(code) : items.push(item),
    );

  return {
    ...heard,
    socket,
    start,
    /** The protocol has no ack, so the first presence stands for one. */
    async watch(gameId, after = 0) {
      const [refusals, known] = [[], heard.presences.length];
      const events = `gameEvents(gameId: "${gameId}", after: ${after}) { seq type }`;
      subscribe(`events ${gameId}`, events, heard.events, refusals);
      const presence = `gamePresence(gameId: "${gameId}") ${PRESENCE}`;
      subscribe(`presence ${gameId}`, presence, heard.presences, refusals);
      await waitUntil('a presence', () => refusals.length > 0 || heard.presences.length > known);
      return refusals[0] ?? 'accepted';
    },
    unwatch(gameId) {
      for (const kind of ['events', 'presence'])
        send({ type: 'complete', id: `${kind} ${gameId}` });
    },
    followNews(after = null) {
      subscribe('news', `news(after: ${after}) { seq type gameId }`, heard.news, heard.newsEndings);
    },
    newsIsComplete: () => completed.has('news'),
    move: ({ gameId, ply, move }) =>
      ask(`mutation { it: move(gameId: "${gameId}", ply: ${ply}, move: "${move}") { seq } }`),
    roundTrip: () => ask('{ it: __typename }'),
  };
}

const OPENERS = { WebSocket: openPlain, GraphQL: openGraphql };
export const SOCKETS = Object.keys(OPENERS);

/** Either kind of socket, with the same methods. Other options are those of `ws`. */
export const openSocket = (arena, kind, options = {}) => OPENERS[kind](arena, options);

/** For a test that mostly waits, so that the two waits overlap. */
export const overBoth = (run) => Promise.all(SOCKETS.map(run));

export const presenceOf = (first, second, spectators) => ({
  connected: { first, second },
  spectators,
});

/** Waits until `read` gives this value, and otherwise fails with the last one that it gave. */
export async function eventually(read, expected) {
  let last;
  const isIt = async () => JSON.stringify((last = await read())) === JSON.stringify(expected);
  await waitUntil('a value', isIt, 30_000).catch((error) => {
    expect(last).toEqual(expected);
    throw error;
  });
}

export const untilTold = ({ presences }, ...presence) =>
  eventually(() => presences.at(-1), presenceOf(...presence));

export const untilRead = (client, gameId, ...presence) =>
  eventually(async () => (await client.getGame({ gameId })).presence, presenceOf(...presence));

/** Keeps every item of one of the typed client's streams, and then how it ended. */
export function collect(stream) {
  const kept = { items: [], ending: undefined };
  (async () => {
    for await (const item of stream) kept.items.push(item);
  })().then(
    () => (kept.ending = 'done'),
    (error) => (kept.ending = error.code ?? error),
  );
  return kept;
}
