import { downloads, operations, SOCKET_MESSAGES } from '@crownhead/contracts';
import { buildSchema } from 'graphql';
import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { makeNews } from '../streams/news.js';
import { openSocket } from '../streams/sockets.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import {
  admins,
  analysts,
  anyone,
  nothing,
  ofGame,
  ofGuest,
  OK,
  owner,
  players,
} from './outcomes.js';
import { STAFF_FEATURES } from './staff/index.js';

const ofInvite = ({ code }) => ({ code });
const ofTicket = ({ ticketId }) => ({ ticketId });
const atEndedGame = owner('game_over', 'not_a_player');
const variant = 'american';

/** In the order in which they are tried. */
const TABLE = {
  createGuest: [() => ({ nickname: 'An' }), anyone()],
  refreshTokens: [() => ({ refreshToken: 'x' }), anyone('invalid_refresh_token')],
  beginSignIn: [nothing, anyone()],
  finishSignIn: [
    () => ({ attempt: 'x', callbackUrl: 'http://127.0.0.1/' }),
    anyone('sign_in_failed'),
  ],
  listTokenKeys: [nothing, anyone()],
  getPlayer: [ofGuest(), anyone()],
  getAccount: [nothing, players()],
  changeNickname: [() => ({ nickname: 'Bình' }), players()],
  getAccountData: [nothing, players()],
  eraseAccount: [({ bystanderId }) => ({ playerId: bystanderId }), players('invalid_request')],
  createApiKey: [() => ({ name: 'robot' }), players()],
  listApiKeys: [nothing, players()],
  revokeApiKey: [({ keyId }) => ({ keyId }), owner(OK, 'api_key_not_found')],
  grantRole: [({ bystanderId }) => ({ playerId: bystanderId, role: 'analyst' }), admins()],
  revokeRole: [({ bystanderId }) => ({ playerId: bystanderId, role: 'analyst' }), admins()],
  listStaff: [nothing, admins()],
  createInvite: [() => ({ variant }), players()],
  getInvite: [ofInvite, anyone()],
  cancelInvite: [ofInvite, owner(OK, 'forbidden')],
  acceptInvite: [ofInvite, owner('own_invite', 'invite_cancelled')],
  createBotGame: [() => ({ variant, level: 'easy', side: 'first' }), players()],
  createTicket: [() => ({ variant, rated: true }), players('sign_in_required')],
  getTicket: [ofTicket, owner(OK, 'ticket_not_found')],
  cancelTicket: [ofTicket, owner(OK, 'ticket_not_found')],
  offerRematch: [ofGame(), owner(OK, 'not_a_player')],
  getRematch: [ofGame(), owner(OK, 'not_a_player')],
  cancelRematch: [ofGame(), owner(OK, 'not_a_player')],
  listNews: [nothing, players()],
  listVariants: [nothing, anyone()],
  getVariant: [() => ({ variant }), anyone()],
  getGame: [ofGame(), anyone()],
  listGameEvents: [ofGame(), anyone()],
  getGameReplay: [ofGame(), anyone()],
  getGamePdn: [ofGame(), anyone()],
  move: [ofGame({ ply: 1, move: '11-15' }), atEndedGame],
  resign: [ofGame(), atEndedGame],
  offerDraw: [ofGame({ ply: 0 }), atEndedGame],
  answerDraw: [ofGame({ offerSeq: 1, accept: true }), atEndedGame],
  takeBack: [ofGame({ ply: 1 }), atEndedGame],
  listLiveGames: [nothing, anyone()],
  listPlayerGames: [ofGuest(), anyone()],
  getRatings: [ofGuest(), anyone()],
  listRatingHistory: [ofGuest({ variant }), anyone()],
  getRatingChanges: [ofGame(), anyone()],
  getLeaderboard: [
    () => ({ variant }),
    ['unauthenticated', ...Array(3).fill('sign_in_required'), OK],
  ],
  ...Object.assign({}, ...STAFF_FEATURES.map(({ table }) => table)),
  signOut: [nothing, players()],
};

/** Files, which only REST streams. */
const DOWNLOADS = {
  exportGames: [ofGuest(), analysts()],
  exportMoves: [ofGuest(), analysts()],
};

/** The socket's own messages. */
const MESSAGES = {
  auth: [
    (_, session) => ({ token: session?.token ?? 'x' }),
    ['invalid_token', ...Array(4).fill(OK)],
  ],
  ping: [nothing, anyone()],
  subscribe: [ofGame({ presence: true }), anyone()],
  unsubscribe: [ofGame(), anyone()],
  followNews: [() => ({ after: 0 }), players()],
  unfollowNews: [nothing, anyone()],
};

/** Each is judged by its first result. */
const SUBSCRIPTIONS = {
  gameEvents: [({ gameId }) => `gameId: "${gameId}"`, anyone()],
  gamePresence: [({ gameId }) => `gameId: "${gameId}"`, anyone()],
  news: [() => 'after: 0', players()],
};

const outcomesIn = (table) =>
  Object.fromEntries(Object.entries(table).map(([name, [, outcomes]]) => [name, outcomes]));

export function access(arena) {
  let operator;
  beforeAll(async () => {
    operator = bearing(arena, (await admin(arena, 'token')).output);
  });

  async function sessionOf(role) {
    const client = await arena.guest();
    if (!role) return client.session;
    await operator.grantRole({ playerId: idOf(client), role });
    return client.refreshTokens({ refreshToken: client.session.refreshToken });
  }

  async function setScene() {
    const { gameId, first: guest, second: bystander } = await arena.startGame();
    await guest.resign({ gameId });
    const { id: ticketId } = await guest.createTicket({ variant: 'pool' });
    await guest.cancelTicket({ ticketId });
    const things = {
      ...{ gameId, ticketId, playerId: idOf(guest), bystanderId: idOf(bystander) },
      code: (await guest.createInvite({ variant })).code,
      keyId: (await guest.createApiKey({ name: 'mine' })).id,
    };
    const others = await Promise.all([undefined, 'analyst', 'admin'].map(sessionOf));
    return { things, sessions: [undefined, guest.session, ...others] };
  }

  test('every route, GraphQL field and socket message has a row', async () => {
    const read = async (path) => (await fetch(arena.system.url + path)).text();
    const rows = Object.keys(TABLE).toSorted();
    const routes = Object.values(JSON.parse(await read('/openapi.json')).paths).flatMap(
      Object.values,
    );
    expect(routes.map(({ operationId }) => operationId).toSorted()).toEqual(
      [...rows, ...Object.keys(DOWNLOADS)].toSorted(),
    );
    expect(Object.keys(downloads).toSorted()).toEqual(Object.keys(DOWNLOADS).toSorted());
    expect(Object.keys(operations).toSorted()).toEqual(rows);

    const schema = buildSchema(await read('/schema.graphql'));
    const fieldsOf = (kind) => Object.keys(schema.getRootType(kind).getFields());
    expect([...fieldsOf('query'), ...fieldsOf('mutation')].toSorted()).toEqual(
      rows.map((name) => operations[name].graphql.field).toSorted(),
    );
    expect(fieldsOf('subscription').toSorted()).toEqual(Object.keys(SUBSCRIPTIONS).toSorted());
    expect(SOCKET_MESSAGES.toSorted()).toEqual(Object.keys(MESSAGES).toSorted());
  });

  test.concurrent.each(FACES)('over %s, each caller gets what the table says', async (face) => {
    const { things, sessions } = await setScene();
    const seen = {};
    for (const [name, [inputFor]] of Object.entries(TABLE)) {
      // A client of its own each time, since some answers replace a client's session.
      const tryAs = async (session) => {
        const client = arena.connect({ face, session });
        return outcomeOf(client[name](inputFor(things))).finally(() => client.close());
      };
      seen[name] = await Promise.all(sessions.map(tryAs));
    }
    expect(seen).toEqual(outcomesIn(TABLE));
  });

  test.concurrent('each caller gets what the table says of downloads', async () => {
    const { things, sessions } = await setScene();
    const seen = {};
    for (const [name, [inputFor]] of Object.entries(DOWNLOADS)) {
      const download = async (session) => {
        const { body } = await arena.connect({ session })[name](inputFor(things));
        await new Response(body).text();
      };
      seen[name] = await Promise.all(sessions.map((session) => outcomeOf(download(session))));
    }
    expect(seen).toEqual(outcomesIn(DOWNLOADS));
  });

  test.concurrent("each caller gets what the table says of the socket's own messages", async () => {
    const { things, sessions } = await setScene();
    const sockets = await Promise.all(sessions.map((each) => openRawSocket(arena, each?.token)));
    const seen = {};
    for (const [type, [inputFor]] of Object.entries(MESSAGES)) {
      const tryAs = async (socket, index) =>
        (await socket.ask({ type, id: 1, ...inputFor(things, sessions[index]) })).code ?? OK;
      seen[type] = await Promise.all(sockets.map(tryAs));
    }
    expect(seen).toEqual(outcomesIn(MESSAGES));
  });

  test.concurrent('each caller gets what the table says of subscriptions', async () => {
    const { things, sessions } = await setScene();
    const sockets = await Promise.all(
      sessions.map(async (session) => {
        if (session) await makeNews(arena, arena.connect({ session }));
        return openSocket(arena, 'GraphQL', { token: session?.token });
      }),
    );
    const seen = {};
    for (const [field, [argumentsFor]] of Object.entries(SUBSCRIPTIONS)) {
      const query = `subscription { ${field}(${argumentsFor(things)}) { __typename } }`;
      const tryAs = ({ start }) =>
        new Promise((resolve) => start(field, query, (code) => resolve(code ?? OK)));
      seen[field] = await Promise.all(sockets.map(tryAs));
    }
    expect(seen).toEqual(outcomesIn(SUBSCRIPTIONS));
  });

  test.concurrent('anyone may watch a game, over either socket', async () => {
    const {
      things: { gameId },
      sessions,
    } = await setScene();
    for (const session of sessions) {
      const socket = await openRawSocket(arena, session?.token);
      for (const frame of [
        { type: 'subscribe', gameId },
        { type: 'unsubscribe', gameId },
        { type: 'ping' },
      ])
        expect(await socket.ask({ ...frame, id: 1 })).toEqual({ type: 'ack', id: 1 });
      const { value } = await arena.connect({ face: 'GraphQL', session }).watch(gameId).next();
      expect([socket.events[0].type, value.type]).toEqual(['GameCreated', 'GameCreated']);
    }
  });
}
