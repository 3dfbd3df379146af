import { LIMITS } from '@crownhead/contracts';
import { generateKeyPair, SignJWT, decodeJwt, decodeProtectedHeader } from 'jose';
import { FACES } from '../support/arena.js';
import { outcomeOf, play } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';

const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Each makes a token for the player on turn, out of the opponent's own. */
const FORGERIES = {
  'is not a token': () => 'not-a-token',
  'has its subject changed': (token, sub) => {
    const [header, , signature] = token.split('.');
    return [header, base64({ ...decodeJwt(token), sub }), signature].join('.');
  },
  'is unsigned': (token, sub) =>
    `${base64({ alg: 'none' })}.${base64({ ...decodeJwt(token), sub })}.`,
  'is signed by another key': async (token, sub) => {
    const header = decodeProtectedHeader(token);
    const { privateKey } = await generateKeyPair(header.alg);
    return new SignJWT({ ...decodeJwt(token), sub }).setProtectedHeader(header).sign(privateKey);
  },
};

export function badInput(arena) {
  let table, gameId, stranger, before;
  /** The one legal move: first must take the man on 18. */
  const due = () => ({ gameId, ply: 3, move: '15x22' });
  const stored = async () => [
    await stranger.getGame({ gameId }),
    await stranger.listGameEvents({ gameId }),
  ];

  beforeAll(async () => {
    table = await arena.startGame({ timeControl: { kind: 'none' } });
    ({ gameId } = table);
    stranger = await arena.guest();
    await play(table, ['11-15', '22-18']);
    before = await stored();
    expect(before[0].legalMoves).toEqual([due().move]);
  });
  afterEach(async () => expect(await stored()).toEqual(before));

  describe.each(FACES)('over %s', (face) => {
    const as = (who) => arena.connect({ face, session: { ...table, stranger }[who]?.session });

    test.each([
      ['an illegal move', 'illegal_move', 'first', { move: '15x24' }],
      ['text that is no move', 'illegal_move', 'first', { move: "'; DROP TABLE \0 ♟" }],
      ['a repeated move', 'wrong_ply', 'first', { ply: 1, move: '11-15' }],
      ['a move ahead of its ply', 'wrong_ply', 'first', { ply: 5 }],
      ['a move out of turn', 'not_your_turn', 'second', {}],
      ["a move in someone else's game", 'not_a_player', 'stranger', {}],
      ['a move with no token', 'unauthenticated', 'nobody', {}],
      ['a game that is not there', 'game_not_found', 'first', { gameId: 'g0-0000000000000000' }],
      ['a game of no partition', 'game_not_found', 'first', { gameId: 'g9999-0000000000000000' }],
      ['an id that is no game id', 'game_not_found', 'first', { gameId: 'nonsense' }],
      ['a ply that is text', 'invalid_request', 'first', { ply: '3' }],
      ['a negative ply', 'invalid_request', 'first', { ply: -3 }],
      ['a move that is a list', 'invalid_request', 'first', { move: [15, 22] }],
      ['an unknown field', 'invalid_request', 'first', { accept: true }],
    ])('%s is %s', async (_, code, who, change) => {
      expect(await outcomeOf(as(who).move({ ...due(), ...change }))).toBe(code);
    });

    test('a quiet move where a capture is due is refused with the capture', async () => {
      await expect(as('first').move({ ...due(), move: '9-13' })).rejects.toMatchObject({
        code: 'capture_required',
        candidates: [due().move],
      });
    });

    test("a stranger can neither resign nor draw someone else's game", async () => {
      expect(await outcomeOf(as('stranger').resign({ gameId }))).toBe('not_a_player');
      expect(await outcomeOf(as('stranger').offerDraw({ gameId, ply: 2 }))).toBe('not_a_player');
    });

    test.each(Object.keys(FORGERIES))('a token that %s is invalid_token', async (forgery) => {
      const { player } = table.first.session;
      const token = await FORGERIES[forgery](table.second.session.token, player.id);
      const forger = arena.connect({ face, session: { player, token } });
      expect(await outcomeOf(forger.move(due()))).toBe('invalid_token');
    });
  });

  test.each([
    ['is cut short', 400, 'malformed_json', '{"ply":3,"move":"15x22"'],
    ['is a list', 400, 'invalid_request', '[3,"15x22"]'],
    ['is oversized', 413, 'too_large', '{"ply":3,"move":"15x22"}'.padEnd(LIMITS.requestBytes + 1)],
  ])('a REST body that %s is %i %s', async (_, status, code, body) => {
    const response = await fetch(`${arena.system.url}/v1/games/${gameId}/moves`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${table.first.session.token}`,
        'content-type': 'application/json',
      },
      body,
    });
    expect([response.status, (await response.json()).code]).toEqual([status, code]);
  });

  describe('as a raw frame', () => {
    const frame = (change) => JSON.stringify({ type: 'move', id: 7, ...due(), ...change });
    const open = () => openRawSocket(arena, table.first.session.token);
    const EITHER_CODE = expect.stringMatching(/^(malformed_json|invalid_request)$/);

    test.each([
      ['malformed JSON', null, 'malformed_json', () => frame().slice(0, -1)],
      ['an empty frame', null, 'malformed_json', () => ''],
      ['a binary frame', null, EITHER_CODE, () => Buffer.from(frame())],
      ['null', null, 'invalid_request', () => 'null'],
      ['a list', null, 'invalid_request', () => `[${frame()}]`],
      ['a move with no id', null, 'invalid_request', () => frame({ id: undefined })],
      ['an id that is an object', null, 'invalid_request', () => frame({ id: {} })],
      ['an unknown type', 7, 'invalid_request', () => frame({ type: 'teleport' })],
      ['an inherited name as type', 7, 'invalid_request', () => frame({ type: 'constructor' })],
      ['a private procedure', 7, 'invalid_request', () => ({ type: 'getTokenKeys', id: 7 })],
      ['a key that is a number', 7, 'invalid_request', () => frame({ idempotencyKey: 1 })],
      ['an overlong key', 7, 'invalid_request', () => frame({ idempotencyKey: 'k'.repeat(201) })],
      ['a token that is a number', 7, 'invalid_request', () => ({ type: 'auth', id: 7, token: 1 })],
      [
        'a bad cursor',
        7,
        'invalid_request',
        () => ({ type: 'subscribe', id: 7, gameId, after: -1 }),
      ],
    ])('%s is refused, and the socket goes on', async (_, id, code, compose) => {
      const socket = await open();
      expect(await socket.ask(compose())).toMatchObject({ type: 'error', id, code });
      expect(await socket.ask({ type: 'ping', id: 8 })).toEqual({ type: 'ack', id: 8 });
    });

    test('a move right behind a forged token waits for it, and is refused', async () => {
      const socket = await openRawSocket(arena);
      socket.send({ type: 'auth', id: 1, token: 'not-a-token' });
      socket.send(frame());
      expect([await socket.nextAnswer(), await socket.nextAnswer()]).toMatchObject([
        { id: 1, code: 'invalid_token' },
        { id: 7, code: 'unauthenticated' },
      ]);
    });

    test('a frame of the greatest size is read, and one byte more closes with 1009', async () => {
      const socket = await open();
      const ping = JSON.stringify({ type: 'ping', id: 1 });
      expect(await socket.ask(ping.padEnd(LIMITS.requestBytes))).toEqual({ type: 'ack', id: 1 });
      socket.send(frame().padEnd(LIMITS.requestBytes + 1));
      expect(await socket.closed()).toBe(1009);
    });
  });
}
