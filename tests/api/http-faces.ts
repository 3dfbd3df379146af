import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { LIMITS, operations } from '@crownhead/contracts';
import { buildClientSchema, buildSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { FACES } from '../support/arena.js';

const UNKNOWN_GAME = 'g0-0000000000000000';

let system;

/** A request with a body is a POST. A body that is not text is sent as JSON. */
async function send(
  path,
  { body, token, headers, method = body === undefined ? 'GET' : 'POST' } = {},
) {
  const response = await fetch(system.url + path, {
    method,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type').includes('json');
  return {
    status: response.status,
    headers: response.headers,
    body: isJson ? JSON.parse(text) : text,
  };
}

const graphql = (query, { variables, token } = {}) =>
  send('/graphql', { body: { query, variables }, token });
const codesIn = ({ errors }) => errors.map(({ extensions }) => extensions.code);
const newGuest = async () => (await send('/v1/guests', { body: { nickname: 'An' } })).body;

async function newGame() {
  const [first, second] = await Promise.all([newGuest(), newGuest()]);
  const body = { variant: 'american', side: 'first' };
  const { code } = (await send('/v1/invites', { body, token: first.token })).body;
  const accepted = await send(`/v1/invites/${code}/accept`, {
    method: 'POST',
    token: second.token,
  });
  return { first, second, code, gameId: accepted.body.gameId };
}

export function httpFaces(arena) {
  beforeAll(() => void (system = arena.system));

  test.each(FACES)('over %s, the variants come with their boards', async (face) => {
    const { items } = await arena.connect({ face }).listVariants();
    // GraphQL has a null `pointsToWin` where REST has none.
    expect(items).toMatchObject((await send('/v1/variants')).body.items);
    expect(items.find(({ id }) => id === 'american').board.squares).toHaveLength(32);
  });

  describe('REST', () => {
    const asText = { 'content-type': 'text/plain' };
    test.each([
      ['malformed JSON', '/v1/guests', { body: '{"nickname":' }, 400, 'malformed_json'],
      ['an array', '/v1/guests', { body: '[]' }, 400, 'invalid_request'],
      ['null', '/v1/guests', { body: 'null' }, 400, 'invalid_request'],
      [
        'an unknown field',
        '/v1/guests',
        { body: { nickname: 'An', x: 1 } },
        400,
        'invalid_request',
      ],
      [
        'an oversized body',
        '/v1/guests',
        { body: ' '.repeat(LIMITS.requestBytes + 1) },
        413,
        'too_large',
      ],
      ['plain text', '/v1/guests', { body: '{}', headers: asText }, 415, 'unsupported_media_type'],
      [
        'oversized headers',
        '/v1/variants',
        { headers: { cookie: 'x'.repeat(20_000) } },
        431,
        'headers_too_large',
      ],
      ['a bad URL', '/v1/games/%zz', {}, 400, 'invalid_request'],
      ['an over-long id', `/v1/games/${'g'.repeat(500)}`, {}, 400, 'invalid_request'],
      ['an empty number', `/v1/games/${UNKNOWN_GAME}/events?after=`, {}, 400, 'invalid_request'],
      ['an unknown route', '/v1/nothing', {}, 404, 'not_found'],
      ['an unknown game', `/v1/games/${UNKNOWN_GAME}`, {}, 404, 'game_not_found'],
      ['no token', '/v1/invites', { body: { variant: 'american' } }, 401, 'unauthenticated'],
      ['a forged token', '/v1/variants', { token: 'forged' }, 401, 'invalid_token'],
      [
        'another scheme',
        '/v1/variants',
        { headers: { authorization: 'Basic a' } },
        401,
        'invalid_token',
      ],
    ])('%s gets a problem document', async (_, path, request, status, code) => {
      const answer = await send(path, request);
      expect(answer.body).toEqual({
        type: 'about:blank',
        title: expect.any(String),
        status,
        detail: expect.any(String),
        code,
      });
      expect(answer.status).toBe(status);
      expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
      expect(answer.headers.has('www-authenticate')).toBe(status === 401);
    });

    test('a bad bearer token does not stop a renewal, whose answer is not to be stored', async () => {
      const { refreshToken, player } = await newGuest();
      const answer = await send('/v1/tokens/refresh', { body: { refreshToken }, token: 'stale' });
      expect(answer.body.player).toEqual(player);
      expect(answer.headers.get('cache-control')).toBe('no-store');
    });

    test('an empty JSON body is no input, and a query gives numbers and drops unknown names', async () => {
      const { first, gameId } = await newGame();
      const move = { ply: 1, move: '11-15' };
      await send(`/v1/games/${gameId}/moves`, { body: move, token: first.token });
      expect(
        (await send(`/v1/games/${gameId}/resign`, { body: '', token: first.token })).status,
      ).toBe(200);
      const { items } = (await send(`/v1/games/${gameId}/events?after=1&_=9`)).body;
      expect(items.map(({ type }) => type)).toEqual(['MovePlayed', 'GameEnded']);
    });

    test('Idempotency-Key makes a repeat get the first answer', async () => {
      const { token } = await newGuest();
      const request = {
        body: { variant: 'american' },
        token,
        headers: { 'idempotency-key': 'once' },
      };
      const { code } = (await send('/v1/invites', request)).body;
      expect(await send('/v1/invites', request)).toMatchObject({ status: 201, body: { code } });
    });

    test('no other origin is let in', async () => {
      const headers = { origin: 'https://example.com', 'access-control-request-method': 'GET' };
      for (const method of ['OPTIONS', 'GET']) {
        const answer = await send('/v1/variants', { method, headers });
        expect(answer.headers.has('access-control-allow-origin')).toBe(false);
      }
    });
  });

  describe('HTTP itself', () => {
    /** Sends requests as they are, and gives all that comes until the server closes. */
    function exchange(...lines) {
      const { hostname, port } = new URL(system.url);
      const socket = connectTcp(port, hostname);
      socket.write(lines.join('\r\n'));
      return readText(socket);
    }
    const get = (path, ...headers) => [`GET ${path} HTTP/1.1`, ...headers, '', ''];

    test.each([
      ['a bad request line', ['HELLO', '', ''], /HTTP/],
      ['a bad header', get('/healthz', 'Host: h', 'no colon'), /header/],
      ['no Host', get('/healthz', 'Connection: close'), /Host/],
      ['an unknown expectation', get('/healthz', 'Host: h', 'Expect: more'), /Expect/],
      [
        'a bad handshake',
        get('/v1/ws', 'Host: h', 'Connection: Upgrade', 'Upgrade: websocket'),
        /Sec-WebSocket-Key/,
      ],
    ])('%s gets a problem document', async (_, lines, detail) => {
      const [head, body] = (await exchange(...lines)).split('\r\n\r\n');
      expect(head).toMatch(/^HTTP\/1.1 400 .*content-type: application\/problem\+json/s);
      expect(JSON.parse(body)).toMatchObject({
        status: 400,
        code: 'invalid_request',
        detail: expect.stringMatching(detail),
      });
    });

    test('a request that offers an upgrade to h2c, as Java sends it, is served', async () => {
      const offer = [
        'Host: h',
        'Upgrade: h2c',
        'HTTP2-Settings: AAMAAABk',
        'Connection: Upgrade, HTTP2-Settings, close',
      ];
      const body = '{"nickname":"An"}';
      const headers = ['Content-Type: application/json', `Content-Length: ${body.length}`];
      expect(await exchange(...get('/healthz', ...offer))).toMatch(/^HTTP\/1.1 200 /);
      expect(await exchange('POST /v1/guests HTTP/1.1', ...offer, ...headers, '', body)).toMatch(
        /^HTTP\/1.1 201 .*"nickname":"An"/s,
      );
    });
  });

  describe('OpenAPI', () => {
    test('an operation lists its security and its own codes', async () => {
      const { paths } = (await send('/openapi.json')).body;
      const { security, responses } = paths['/v1/invites/{code}/accept'].post;
      const [, own] = responses[409].content['application/problem+json'].schema.allOf;
      expect(own.properties.code.enum).toEqual(['invite_taken', 'own_invite']);
      expect(security).toEqual([{ bearer: [] }]);
    });

    test('/docs loads all its parts from this server', async () => {
      const parts = [...(await send('/docs')).body.matchAll(/(?:src|href)=["']([^"']+)/g)];
      expect(parts.length).toBeGreaterThan(0);
      for (const [, part] of parts) {
        expect(part).toMatch(/^\.\/docs\//);
        expect((await send(part.slice(1))).status).toBe(200);
      }
      expect((await send('/docs/swagger-ui-init.js')).body).toContain('"validatorUrl": null');
    });
  });

  describe('GraphQL', () => {
    const repeat = (count, field) => Array.from({ length: count }, (_, n) => field(n)).join(' ');

    test('the SDL has every operation, and is what introspection gives', async () => {
      const sdl = (await send('/schema.graphql')).body;
      const schema = buildSchema(sdl);
      for (const { route, graphql } of Object.values(operations)) {
        const root = route.method === 'GET' ? schema.getQueryType() : schema.getMutationType();
        const names = root.getFields()[graphql.field].args.map(({ name }) => name);
        expect(names.includes('idempotencyKey')).toBe(route.method !== 'GET');
      }
      const { data } = (await graphql(getIntrospectionQuery())).body;
      expect(printSchema(buildClientSchema(data))).toBe(sdl.trimEnd());
    });

    test('relations lead from an invite to its game and events, and see earlier mutations', async () => {
      const { first, code, gameId } = await newGame();
      const { data } = (
        await graphql(`{ invite(code: "${code}") { game { id events { items { type data } } } } }`)
      ).body;
      expect(data.invite.game).toMatchObject({
        id: gameId,
        events: { items: [{ type: 'GameCreated', data: { variant: 'american' } }] },
      });

      const events = 'events(after: 1) { items { type } }';
      const mutation = `mutation ($id: ID!) {
      move(gameId: $id, ply: 1, move: "11-15") { ${events} }
      resign(gameId: $id) { ${events} }
    }`;
      expect(
        (await graphql(mutation, { variables: { id: gameId }, token: first.token })).body.data,
      ).toEqual({
        move: { events: { items: [{ type: 'MovePlayed' }] } },
        resign: { events: { items: [{ type: 'MovePlayed' }, { type: 'GameEnded' }] } },
      });
    });

    test('null means absent, except for pointsToWin', async () => {
      const { token } = await newGuest();
      const fields = '{ timeControl { kind periods } options { pointsToWin } game { id } }';
      const { data } = (
        await graphql(
          `mutation {
      absent: createInvite(variant: "co-toan", side: null, options: null, timeControl: null, idempotencyKey: null) ${fields}
      given: createInvite(variant: "co-toan", options: { pointsToWin: null }, timeControl: { kind: none, periods: null }) ${fields}
    }`,
          { token },
        )
      ).body;
      expect(data).toEqual({
        absent: {
          timeControl: { kind: 'byoyomi', periods: 3 },
          options: { pointsToWin: expect.any(Number) },
          game: null,
        },
        given: {
          timeControl: { kind: 'none', periods: null },
          options: { pointsToWin: null },
          game: null,
        },
      });
    });

    test.each([
      ['a syntax error', '{', 400, 'invalid_request', /Syntax/],
      ['an unknown field', '{ nothing }', 400, 'invalid_request', /nothing/],
      [
        'a missing variable',
        'query ($id: ID!) { game(id: $id) { id } }',
        400,
        'invalid_request',
        /\$id/,
      ],
      ['too many tokens', `{ ${repeat(1_001, () => 'a')} }`, 400, 'invalid_request', /1000 tokens/],
      [
        'too great a depth',
        `${'{ a '.repeat(21)}${'}'.repeat(21)}`,
        400,
        'invalid_request',
        /deeper/,
      ],
      [
        'aliased calls',
        `{ ${repeat(40, (n) => `a${n}: game(id: "${n}") { id }`)} }`,
        400,
        'invalid_request',
        /costs/,
      ],
      [
        'aliases in a list',
        `{ gameEvents(gameId: "g") { items { ${repeat(200, (n) => `a${n}: data`)} } } }`,
        400,
        'invalid_request',
        /costs/,
      ],
      [
        'unused fragments that double',
        `{ __typename } ${repeat(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)}`,
        400,
        'invalid_request',
        /costs/,
      ],
      [
        'a subscription by POST',
        'subscription { gameEvents(gameId: "g") { seq } }',
        200,
        'invalid_request',
        /WebSocket/,
      ],
      ['an unknown game', `{ game(id: "${UNKNOWN_GAME}") { id } }`, 200, 'game_not_found', /game/],
      [
        'no token',
        'mutation { createInvite(variant: "american") { code } }',
        200,
        'unauthenticated',
        /token/,
      ],
    ])('%s has its code', async (_, query, status, code, message) => {
      const answer = await graphql(query);
      expect(codesIn(answer.body)).toEqual([code]);
      expect(answer.body.errors[0].message).toMatch(message);
      expect(answer.status).toBe(status);
    });

    test('a body that is not JSON, and a mutation by GET, are refused', async () => {
      expect(codesIn((await send('/graphql', { body: '{' })).body)).toEqual(['malformed_json']);
      const query = encodeURIComponent('mutation { createGuest(nickname: "An") { token } }');
      expect(codesIn((await send(`/graphql?query=${query}`)).body)).toEqual(['invalid_request']);
    });

    test('a bad token stops only the fields that do not make tokens', async () => {
      const query =
        'mutation { createGuest(nickname: "An") { token } createInvite(variant: "american") { code } }';
      const { body } = await graphql(query, { token: 'stale' });
      expect(body.data).toEqual({ createGuest: { token: expect.any(String) }, createInvite: null });
      expect(codesIn(body)).toEqual(['invalid_token']);
    });
  });

  describe('GraphQL over a socket', () => {
    const clients = [];
    afterEach(() => Promise.all(clients.splice(0).map((client) => client.dispose())));

    const socketUrl = () => `${system.url.replace('http', 'ws')}/graphql`;
    function connect(connectionParams) {
      const client = createClient({
        url: socketUrl(),
        webSocketImpl: WebSocket,
        connectionParams,
        retryAttempts: 0,
      });
      clients.push(client);
      return client;
    }
    const eventsOf = (gameId, after = 0) => ({
      query: `subscription { gameEvents(gameId: "${gameId}", after: ${after}) { seq type } }`,
    });
    const next = async (results) => (await results.next()).value;

    test.each([
      ['token', ''],
      ['authorization', 'Bearer '],
      ['Authorization', 'Bearer '],
    ])('a subscription resumes and goes live, with a token in `%s`', async (name, prefix) => {
      const { first, gameId } = await newGame();
      await send(`/v1/games/${gameId}/moves`, {
        body: { ply: 1, move: '11-15' },
        token: first.token,
      });
      const client = connect({ [name]: prefix + first.token });
      const events = client.iterate(eventsOf(gameId, 1));
      expect((await next(events)).data.gameEvents).toEqual({ seq: 2, type: 'MovePlayed' });
      await next(client.iterate({ query: `mutation { resign(gameId: "${gameId}") { id } }` }));
      expect((await next(events)).data.gameEvents).toEqual({ seq: 3, type: 'GameEnded' });
    });

    test('a forged token closes the socket with its code', async () => {
      const socket = new WebSocket(socketUrl(), 'graphql-transport-ws');
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'connection_init', payload: { token: 'forged' } }));
      const [code, reason] = await once(socket, 'close');
      expect([code, String(reason)]).toEqual([4403, 'invalid_token']);
    });

    test.each([
      'subscription {',
      'subscription { gameEvents(gameId: "g") { nothing } }',
      'subscription { gameEvents(gameId: "g") @skip(if: true) { seq } }',
      `subscription { gameEvents(gameId: "g") { ${'seq '.repeat(1_000)} } }`,
    ])('bad document %# is invalid_request', async (query) => {
      await expect(next(connect().iterate({ query }))).rejects.toMatchObject([
        { extensions: { code: 'invalid_request' } },
      ]);
    });

    test('subscriptions are limited, and one that is refused or completed frees its place', async () => {
      const { gameId } = await newGame();
      const client = connect();
      const subscribe = () => client.iterate(eventsOf(gameId));
      const open = [subscribe()];
      expect(codesIn(await next(client.iterate(eventsOf(UNKNOWN_GAME))))).toEqual([
        'game_not_found',
      ]);
      await next(open[0]);
      while (open.length < LIMITS.subscriptionsPerSocket) {
        open.push(subscribe());
        expect((await next(open.at(-1))).errors).toBeUndefined();
      }
      expect(codesIn(await next(subscribe()))).toEqual(['too_many_subscriptions']);
      await open[0].return();
      expect((await next(subscribe())).data.gameEvents.seq).toBe(1);
    });
  });

  test('a friend link opens the same static page as /', async () => {
    const home = await send('/');
    const invite = await send(`/invite/${encodeURIComponent('<b>x')}`);
    expect(invite).toMatchObject({ status: 200, body: home.body });
    expect((await send('/admin')).body).toBe(home.body);
    const [script] = /\/assets\/[\w-]+\.js/.exec(home.body);
    expect((await send(script)).headers.get('cache-control')).toMatch('immutable');
    for (const path of ['/assets/none.js', '/assets/', '/assets/..%2f..%2fcrownhead.js'])
      expect((await send(path)).body).toMatchObject({
        code: expect.stringMatching(/^(not_found|invalid_request)$/),
      });
    expect(invite.headers.get('content-security-policy')).toContain("default-src 'none'");
  });
}
