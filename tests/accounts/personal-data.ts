import { randomUUID } from 'node:crypto';
import { TOPICS } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { outcomeOf, verifiedLog } from '../support/games.js';
import { emailOf, signIn } from '../support/sign-in.js';
import { readTopic } from '../support/topics.js';
import { eventsOf, idOf, untilEverywhere } from './accounts.fixture.js';

export function personalData(arena, { issuer }) {
  /** Waits until every gateway, and the game's PDN, give the first player this name. */
  async function untilNamed(gameId, nickname) {
    for (const url of arena.system.urls) {
      const reader = arena.connect({ url });
      await waitUntil(
        `${nickname} at ${url}`,
        async () => {
          const { players } = await reader.getGame({ gameId });
          const pdn = await reader.getGamePdn({ gameId });
          return (
            players.first.nickname === nickname && pdn.includes(`[Black "${nickname ?? '?'}"]`)
          );
        },
        30_000,
      );
    }
  }

  async function allOfAuth() {
    const tables = await arena.query("SELECT tablename FROM pg_tables WHERE schemaname = 'auth'");
    const read = ({ tablename }) => arena.query(`SELECT * FROM auth.${tablename}`);
    return JSON.stringify(await Promise.all(tables.map(read)));
  }

  test.concurrent.each(FACES)('over %s, a new nickname reaches old games', async (face) => {
    const { gameId, first } = await arena.startGame({ face });
    await untilNamed(gameId, 'An');
    const { nickname } = await first.changeNickname({ nickname: ' Nguyễn '.normalize('NFD') });
    expect(nickname).toBe('Nguyễn');
    await untilNamed(gameId, 'Nguyễn');
    expect(await outcomeOf(first.changeNickname({ nickname: 'a\nb' }))).toBe('invalid_request');
  });

  test.concurrent.each(FACES)('over %s, one downloads their data and erases it', async (face) => {
    const [account, nickname, keyName] = [randomUUID(), randomUUID(), randomUUID()];
    const { gameId, first, second } = await arena.startGame({ face, host: { nickname } });
    await signIn(arena, { client: first, account });
    const { key, ...apiKey } = await first.createApiKey({ name: keyName });
    await second.resign({ gameId });
    const [playerId, session, log] = [
      idOf(first),
      first.session,
      await verifiedLog(second, gameId),
    ];
    await untilNamed(gameId, nickname);
    await untilEverywhere(arena, key, 'accepted');

    const data = await first.getAccountData();
    expect(data).toMatchObject({
      account: { id: playerId, nickname, signedIn: true },
      identity: { issuer, subject: account },
      sessions: [{ id: expect.any(String) }],
      apiKeys: [apiKey],
    });
    const headers = { authorization: `Bearer ${key}` };
    const follow = async (url) => (await (await fetch(url, { headers })).json()).items;
    expect(await follow(data.gamesUrl)).toMatchObject([{ gameId }]);
    expect(await follow(data.ratingsUrl)).toEqual([]);
    await waitUntil('news of the game', async () =>
      (await follow(data.newsUrl)).some((item) => item.gameId === gameId),
    );
    expect(await second.getPlayer({ playerId })).toEqual({ id: playerId, nickname });
    const stored = await allOfAuth();
    expect([stored.includes(account), stored.includes(emailOf(account))]).toEqual([true, false]);

    const unconfirmed = first.eraseAccount({ playerId: idOf(second) });
    expect(await outcomeOf(unconfirmed)).toBe('invalid_request');
    await first.eraseAccount({ playerId });
    expect(await allOfAuth()).not.toMatch(new RegExp([account, nickname, keyName].join('|')));
    await untilNamed(gameId, null);
    expect(await second.getPlayer({ playerId })).toEqual({ id: playerId, nickname: null });
    expect(await outcomeOf(second.getPlayer({ playerId: 'nobody' }))).toBe('player_not_found');
    for (const token of [session.token, key]) await untilEverywhere(arena, token, 'invalid_token');
    const renewal = arena.connect().refreshTokens({ refreshToken: session.refreshToken });
    expect(await outcomeOf(renewal)).toBe('invalid_refresh_token');
    expect(await verifiedLog(second, gameId)).toEqual(log);
    expect(idOf(await signIn(arena, { account }))).not.toBe(playerId);
  });

  test.concurrent('a repeat of its creation does not bring an erased guest back', async () => {
    const [client, idempotencyKey] = [arena.connect(), randomUUID()];
    const create = () => client.createGuest({ nickname: 'An' }, { idempotencyKey });
    const { player } = await create();
    await client.eraseAccount({ playerId: player.id });
    expect((await create()).player.id).not.toBe(player.id);
  });

  test('no email, Google id or nickname is in any topic or log', async () => {
    const members = await Promise.all(
      ['first', 'second'].map((side) =>
        signIn(arena, { account: `private-account-${side}`, nickname: `private-name-${side}` }),
      ),
    );
    const tickets = [];
    for (const member of members)
      tickets.push(await member.createTicket({ variant: 'russian', rated: true }));
    let gameId;
    await waitUntil(
      'a pairing',
      async () => ({ gameId } = await members[0].getTicket({ ticketId: tickets[0].id })).gameId,
    );
    const { players } = await members[0].getGame({ gameId });
    const [first, second] = [players.first, players.second].map(({ id }) =>
      members.find((member) => idOf(member) === id),
    );
    await first.move({ gameId, ply: 1, move: 'c3-d4' }, { idempotencyKey: 'private-key' });
    await second.move({ gameId, ply: 2, move: 'f6-g5' });
    await second.resign({ gameId });
    await first.changeNickname({ nickname: 'private-name-again' });
    const playerId = idOf(first);
    await first.eraseAccount({ playerId });

    const types = (await eventsOf(arena, playerId, 2)).map(({ type }) => type);
    expect(types).toEqual(['SignedIn', 'PlayerErased']);
    const textOf = async (topic) => JSON.stringify(await readTopic(arena, topic));
    await waitUntil('the rating', async () => (await textOf('rating.events')).includes(gameId));
    const topics = await Promise.all(Object.keys(TOPICS).map(textOf));
    expect(topics.filter((text) => text.includes(playerId)).length).toBeGreaterThanOrEqual(4);
    for (const text of [...topics, arena.system.logs()])
      expect(text).not.toMatch(/private-(account|name|key)|mail\.example/);
  });
}
