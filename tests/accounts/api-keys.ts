import { API_KEYS_PER_PLAYER } from '@crownhead/contracts';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { bearing, idOf, untilEverywhere } from './accounts.fixture.js';

export function apiKeys(arena) {
  test.concurrent.each(FACES)('over %s, a key plays until it is revoked', async (face) => {
    const { gameId, first, second } = await arena.startGame({ face });
    const { key, ...listed } = await first.createApiKey({ name: 'Máy của An' });
    expect(await first.listApiKeys()).toEqual({ items: [listed] });
    const program = bearing(arena, key, { face });
    expect(await program.move({ gameId, ply: 1, move: '11-15' })).toMatchObject({ seq: 2 });

    const keyId = listed.id;
    expect(await outcomeOf(second.revokeApiKey({ keyId }))).toBe('api_key_not_found');
    await first.revokeApiKey({ keyId });
    expect(await first.listApiKeys()).toEqual({ items: [] });
    await untilEverywhere(arena, key, 'invalid_token');
    expect(await outcomeOf(program.resign({ gameId }))).toBe('invalid_token');
  });

  test.concurrent('a key cannot manage its account, and half a key is nothing', async () => {
    const owner = await arena.guest();
    const { id, key } = await owner.createApiKey({ name: 'Bot' });
    const program = bearing(arena, key);
    const requests = [
      program.createApiKey({ name: 'Another' }),
      program.listApiKeys(),
      program.revokeApiKey({ keyId: id }),
      program.changeNickname({ nickname: 'Other' }),
      program.getAccountData(),
      program.eraseAccount({ playerId: idOf(owner) }),
      program.beginSignIn(),
      program.signOut({ everywhere: true }),
    ];
    expect(await Promise.all(requests.map(outcomeOf))).toEqual(requests.map(() => 'forbidden'));
    for (const forged of [id, `${id}.${'A'.repeat(43)}`])
      expect(await outcomeOf(bearing(arena, forged).getAccount())).toBe('invalid_token');
  });

  test.concurrent('a repeat gives the same key, and never revives a revoked one', async () => {
    const owner = await arena.guest();
    const create = (name) => owner.createApiKey({ name }, { idempotencyKey: 'once' });
    const made = await create('Bot');
    expect(await create('Bot')).toEqual(made);
    expect(await outcomeOf(create('Other'))).toBe('idempotency_key_reused');
    await owner.revokeApiKey({ keyId: made.id });
    expect(await outcomeOf(create('Bot'))).toBe('idempotency_key_reused');
  });

  test.concurrent('the number of keys is limited', async () => {
    const owner = await arena.guest();
    for (let made = 0; made < API_KEYS_PER_PLAYER; made++)
      await owner.createApiKey({ name: 'Bot' });
    expect(await outcomeOf(owner.createApiKey({ name: 'Bot' }))).toBe('too_many_api_keys');
  });
}
