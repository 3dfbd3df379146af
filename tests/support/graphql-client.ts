import { CrownheadError } from '@crownhead/client';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

const GAME = `{
  id variant status seq ply turn fen legalMoves score { first second } drawOffer { by seq }
  players { first { id nickname colour bot } second { id nickname colour bot } }
  result { winner reason }
}`;
const EVENT = '{ gameId seq type version at actor commandId data hash }';

const VARIABLE_TYPES = {
  nickname: 'String!',
  variant: 'String!',
  timeControl: 'TimeControlInput',
  options: 'GameOptionsInput',
  side: 'SideChoice',
  level: 'ComputerLevel!',
  code: 'String!',
  id: 'ID!',
  gameId: 'ID!',
  after: 'Int',
  ply: 'Int!',
  move: 'String!',
  offerSeq: 'Int!',
  accept: 'Boolean!',
  idempotencyKey: 'String',
};

function payloadOf(kind, field, variables, selection) {
  const names = Object.keys(variables).filter((name) => variables[name] !== undefined);
  const declared = names.map((name) => `$${name}: ${VARIABLE_TYPES[name]}`).join(', ');
  const passed = names.map((name) => `${name}: $${name}`).join(', ');
  return { query: `${kind} (${declared}) { answer: ${field}(${passed}) ${selection} }`, variables };
}

function answerOf({ data, errors: [error] = [] }) {
  if (error) throw new CrownheadError(error.extensions.code, error.message, error.extensions);
  return data.answer;
}

/** Enough of the typed client's methods to play a game, with each one spoken in GraphQL. */
export function createGraphqlClient({ url, session }) {
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: () => ({ token: session?.token }),
  });

  async function post(...request) {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(session && { authorization: `Bearer ${session.token}` }),
      },
      body: JSON.stringify(payloadOf(...request)),
    });
    return answerOf(await response.json());
  }
  const mutation = (field, selection) => (input, options) =>
    post('mutation', field, { ...input, ...options }, selection);

  return {
    get session() {
      return session;
    },
    createGuest: async (input) =>
      (session = await post('mutation', 'createGuest', input, '{ player { id nickname } token }')),
    createInvite: mutation('createInvite', '{ code url }'),
    acceptInvite: mutation('acceptInvite', '{ gameId }'),
    createBotGame: mutation('createBotGame', '{ gameId }'),
    takeBack: mutation('takeBack', GAME),
    move: mutation('move', GAME),
    resign: mutation('resign', GAME),
    offerDraw: mutation('offerDraw', GAME),
    answerDraw: mutation('answerDraw', GAME),
    getGame: ({ gameId }) => post('query', 'game', { id: gameId }, GAME),
    listGameEvents: (cursor) => post('query', 'gameEvents', cursor, `{ items ${EVENT} hasMore }`),
    async *watch(gameId, { after } = {}) {
      const payload = payloadOf('subscription', 'gameEvents', { gameId, after }, EVENT);
      for await (const result of socket.iterate(payload)) yield answerOf(result);
    },
    close: () => socket.dispose(),
  };
}
