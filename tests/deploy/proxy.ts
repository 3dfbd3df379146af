import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { waitUntil } from '@crownhead/launcher';
import { createClient } from 'graphql-ws';
import { Agent, request } from 'undici';
import { WebSocket } from 'ws';
import { run } from './production.fixture.js';

export function proxy(arena) {
  const from = (localAddress) =>
    arena.closeLater(new Agent({ localAddress, connect: { ca: arena.system.ca } }));
  let browser;
  beforeAll(() => void (browser = from('127.0.0.1')));

  async function ask(path, { token, body, headers, dispatcher = browser } = {}) {
    const answer = await request(arena.system.publicUrl + path, {
      dispatcher,
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json', 'idempotency-key': randomUUID() }),
        ...headers,
      },
    });
    const text = await answer.body.text();
    const json = /[/+]json/.test(answer.headers['content-type']) ? JSON.parse(text) : undefined;
    return { status: answer.statusCode, headers: answer.headers, text, json };
  }
  const socketUrl = (path) => arena.system.publicUrl.replace('https', 'wss') + path;
  class TrustingSocket extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols, { ca: arena.system.ca });
    }
  }

  test('the page and its script come over HTTPS, and HTTP leads there', async () => {
    const page = await ask('/', { headers: { accept: 'text/html' } });
    expect(page).toMatchObject({
      status: 200,
      headers: { 'strict-transport-security': 'max-age=31536000' },
    });
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page.text);
    expect(await ask(script)).toMatchObject({
      status: 200,
      headers: { 'content-type': expect.stringContaining('javascript') },
    });
    const plain = await fetch(`${arena.system.plainUrl}/docs`, { redirect: 'manual' });
    expect([plain.status, plain.headers.get('location')]).toEqual([
      308,
      'https://play.example/docs',
    ]);
  });

  test('REST and GraphQL answer, and a link has the public origin', async () => {
    const { token } = (await ask('/v1/guests', { body: { nickname: 'Bình' } })).json;
    const me = await ask('/graphql', { token, body: { query: '{ me { nickname } }' } });
    expect(me.json).toEqual({ data: { me: { nickname: 'Bình' } } });
    const headers = { 'x-forwarded-host': 'other.example' };
    const invite = await ask('/v1/invites', { token, headers, body: { variant: 'american' } });
    expect(new URL(invite.json.url).origin).toBe(arena.system.publicUrl);
  });

  test("a move on one socket reaches GraphQL's", async () => {
    const { gameId, first, second } = await arena.startGame();
    const graphql = createClient({
      url: socketUrl('/graphql'),
      webSocketImpl: TrustingSocket,
      connectionParams: { token: second.session.token },
    });
    arena.closeLater({ close: () => graphql.dispose() });
    const events = graphql.iterate({
      query: `subscription { gameEvents(gameId: "${gameId}", after: 0) { type } }`,
    });
    const nextType = async () => (await events.next()).value.data.gameEvents.type;
    expect(await nextType()).toBe('GameCreated');

    const socket = arena.closeLater(new TrustingSocket(socketUrl('/v1/ws')));
    const frames = on(socket, 'message');
    const call = async (frame) => {
      socket.send(JSON.stringify({ id: 1, ...frame }));
      return JSON.parse((await frames.next()).value[0]);
    };
    await once(socket, 'open');
    await call({ type: 'auth', token: first.session.token });
    expect(await call({ type: 'move', gameId, ply: 1, move: '11-15' })).toMatchObject({
      type: 'ack',
    });
    expect(await nextType()).toBe('MovePlayed');
    await second.move({ gameId, ply: 2, move: '23-19' });
    await first.resign({ gameId });
  });

  test('an export comes in chunks, whole', async () => {
    const { output: token } = await run(['admin', 'token'], arena.system.env);
    let file;
    await waitUntil('analytics to have the game', async () => {
      file = await ask('/v1/exports/moves', { token });
      return file.status === 200 && file.text !== '';
    });
    expect(file.headers['transfer-encoding']).toBe('chunked');
    const moves = file.text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).move);
    expect(moves).toEqual(['11-15', '23-19']);
  });

  test("a budget is the client's own, whatever address it claims", async () => {
    const [eager, neighbour] = [from('127.0.0.2'), from('127.0.0.3')];
    let claims = 0;
    async function refusalsOf(dispatcher, claimed) {
      const asks = Array.from({ length: 20 }, () =>
        ask('/v1/tokens/refresh', {
          dispatcher,
          body: { refreshToken: 'unknown' },
          headers: { 'x-forwarded-for': claimed ?? `2001:db8:${(claims++).toString(16)}::1` },
        }),
      );
      return (await Promise.all(asks)).filter(({ status }) => status === 429).length;
    }
    let neighboursRefusals;
    // Refused before and after, so the neighbour asked within the same window.
    await waitUntil(
      'the budget to be spent',
      async () => {
        for (let round = 0; round < 10; round++) await refusalsOf(eager);
        if ((await refusalsOf(eager)) < 20) return false;
        neighboursRefusals = await refusalsOf(neighbour, '127.0.0.2');
        return (await refusalsOf(eager)) === 20;
      },
      180_000,
    );
    expect(neighboursRefusals).toBe(0);
  });

  test('metrics cannot be reached', async () => {
    expect(await ask('/metrics')).toMatchObject({ status: 404, json: { code: 'not_found' } });
  });

  test("nginx's refusal is a problem document, and its log has no query", async () => {
    const large = await ask('/v1/guests?code=kept-out', {
      body: { nickname: 'x'.repeat(140_000) },
    });
    expect(large).toMatchObject({ status: 413, json: { code: 'too_large' } });
    await waitUntil('the line', () => arena.system.accessLog().includes('"status":413'));
    expect(arena.system.accessLog()).not.toContain('kept-out');
  });
}
