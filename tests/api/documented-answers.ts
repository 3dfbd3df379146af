import { randomUUID } from 'node:crypto';
import { operations } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { z } from 'zod';
import { admin } from '../accounts/accounts.fixture.js';
import { visitProvider } from '../support/sign-in.js';
import { STAFF_FEATURES } from './staff/index.js';

export function documentedAnswers(arena) {
  let document;
  const answered = new Set();

  /** Calls an operation over plain HTTP, and checks its answer against the document. */
  async function call(name, token, input = {}) {
    const { method, path } = operations[name].route;
    const fields = { ...input };
    const url = path.replace(/:(\w+)/g, (_, key) => {
      delete fields[key];
      return input[key];
    });
    const query = method === 'GET' ? `?${new URLSearchParams(fields)}` : '';
    const response = await fetch(arena.system.url + url + query, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(method === 'POST' && { 'content-type': 'application/json' }),
      },
      body: method === 'POST' ? JSON.stringify(fields) : undefined,
    });
    const [mediaType] = response.headers.get('content-type').split(';');
    const body = await (mediaType.includes('json') ? response.json() : response.text());

    const described = document.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()];
    const { schema } = described.responses[response.status].content[mediaType];
    const whole = JSON.stringify({ ...schema, $defs: document.components.schemas });
    z.fromJSONSchema(JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/'))).parse(body);
    if (response.ok) {
      // Parsing drops any field that is not declared.
      expect(operations[name].output.parse(body)).toEqual(body);
      answered.add(described.operationId);
    }
    return body;
  }

  async function newMember() {
    const { refreshToken } = await call('createGuest', null, { nickname: 'Bình' });
    const guest = await call('refreshTokens', null, { refreshToken });
    const { url, attempt } = await call('beginSignIn', guest.token);
    const callbackUrl = await visitProvider(url, randomUUID());
    return call('finishSignIn', null, { attempt, callbackUrl });
  }

  async function playGames(host, friend) {
    const variant = 'american';
    await call('listVariants');
    await call('getVariant', null, { variant: 'co-toan' });
    const { code } = await call('createInvite', host, { variant, side: 'first' });
    const game = await call('acceptInvite', friend, { code });
    await call('getInvite', null, { code });
    await call('cancelInvite', host, { code });
    const refused = await call('move', host, { ...game, ply: 1, move: '11-19' });
    expect(refused).toMatchObject({ status: 422, code: 'illegal_move' });
    await call('move', host, { ...game, ply: 1, move: '11-15' });
    await call('move', friend, { ...game, ply: 2, move: '23-19' });
    const { drawOffer } = await call('offerDraw', host, { ...game, ply: 2 });
    await call('answerDraw', friend, { ...game, offerSeq: drawOffer.seq, accept: false });
    await call('resign', host, game);
    for (const read of ['getGame', 'listGameEvents', 'getGameReplay', 'getGamePdn'])
      await call(read, null, game);
    await waitUntil(
      'an offer',
      async () => (await call('offerRematch', host, game)).status === 'offered',
    );
    await call('getRematch', friend, game);
    await call('cancelRematch', friend, game);

    const alone = await call('createBotGame', host, { variant, level: 'easy', side: 'first' });
    await call('move', host, { ...alone, ply: 1, move: '11-15' });
    await call('takeBack', host, { ...alone, ply: 1 });
  }

  async function playRanked({ token, player }, rival) {
    const pool = { variant: 'pool', rated: true };
    const { id: ticketId } = await call('createTicket', token, pool);
    await call('createTicket', rival, pool);
    let gameId;
    await waitUntil(
      'a pairing',
      async () => ({ gameId } = await call('getTicket', token, { ticketId })).gameId,
    );
    await call('cancelTicket', token, { ticketId });
    await call('listLiveGames');
    const { players } = await call('getGame', null, { gameId });
    const movers = players.first.id === player.id ? [token, rival] : [rival, token];
    for (const [index, move] of ['11-15', '23-19'].entries())
      await call('move', movers[index], { gameId, ply: index + 1, move });
    await call('resign', rival, { gameId });
    await waitUntil(
      'ratings',
      async () => (await call('getRatingChanges', null, { gameId })).items.length > 0,
    );
    for (const read of ['getRatings', 'listRatingHistory', 'listPlayerGames', 'getLeaderboard'])
      expect((await call(read, token, { playerId: player.id, ...pool })).items).not.toEqual([]);
    await waitUntil('news', async () => (await call('listNews', token)).items.length > 0);
    return gameId;
  }

  async function manageAccount({ token, player: { id: playerId } }, operator) {
    await call('listTokenKeys');
    await call('getAccount', token);
    await call('getPlayer', null, { playerId });
    await call('changeNickname', token, { nickname: 'An' });
    const { id: keyId } = await call('createApiKey', token, { name: 'robot' });
    await call('listApiKeys', token);
    await call('getAccountData', token);
    await call('revokeApiKey', token, { keyId });
    await call('eraseAccount', token, { playerId });

    const { player } = await call('createGuest', null, { nickname: 'Chi' });
    await call('grantRole', operator, { playerId: player.id, role: 'analyst' });
    await call('listStaff', operator);
    await call('revokeRole', operator, { playerId: player.id, role: 'analyst' });
  }

  test("every operation's real answer, and a refusal, fit the document", async () => {
    document = await (await fetch(`${arena.system.url}/openapi.json`)).json();
    const [one, other] = await Promise.all([newMember(), newMember()]);
    await playGames(one.token, other.token);
    const gameId = await playRanked(one, other.token);
    const operator = (await admin(arena, 'token')).output;
    const scene = { arena, call, operator, gameId, playerId: one.player.id };
    for (const { callEach } of STAFF_FEATURES) await callEach(scene);
    await manageAccount(one, operator);
    await call('signOut', other.token);
    expect(answered).toEqual(new Set(Object.keys(operations)));
  });
}
