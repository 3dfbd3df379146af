import { once } from 'node:events';
import { get } from 'node:http';
import { waitUntil } from '@crownhead/launcher';
import { idOf, untilEverywhere } from '../accounts/accounts.fixture.js';
import { daysOf, request, rowsOf, SHELVES } from './exports.fixture.js';

const AT_ONCE = 8;

export function breaking(arena) {
  /** Reads nothing of the body until it is asked to. */
  async function begin(what, query, token = arena.operatorToken) {
    const url = `${arena.system.url}/v1/exports/${what}?${new URLSearchParams(query)}`;
    const [response] = await once(
      get(url, { headers: { authorization: `Bearer ${token}` } }),
      'response',
    );
    return response.on('error', () => {});
  }

  async function endOf(response) {
    let tail = '';
    response.on('data', (chunk) => (tail = (tail + chunk.subarray(-100)).slice(-100)));
    await new Promise((resolve) => response.once('close', resolve));
    return { status: response.statusCode, complete: response.complete, tail };
  }
  const BROKEN = {
    status: 200,
    complete: false,
    tail: expect.stringMatching(/"THE EXPORT BROKE OFF HERE$/),
  };

  test('a failure midway ends neither the transfer nor the file', async () => {
    expect(await endOf(await begin('games', { ...daysOf(SHELVES.spoilt), format: 'pdn' }))).toEqual(
      BROKEN,
    );
  });

  test('while names cannot be looked up, games are refused, and moves still come', async () => {
    const query = daysOf(SHELVES.unnamed);
    await arena.query('ALTER TABLE auth.players RENAME nickname TO out_of_reach');
    try {
      expect(await (await request(arena, 'games', query)).json()).toMatchObject({
        status: 503,
        code: 'unavailable',
      });
      expect(await rowsOf(arena, 'moves', query)).toHaveLength(4);
    } finally {
      await arena.query('ALTER TABLE auth.players RENAME out_of_reach TO nickname');
    }
  });

  test('readers who stall are bounded, hold no lock, and are cut off with their role', async () => {
    const analyst = await arena.guest();
    const grant = { playerId: idOf(analyst), role: 'analyst' };
    await arena.operator().grantRole(grant);
    const { token } = await analyst.refreshTokens({ refreshToken: analyst.session.refreshToken });
    const stalled = [];
    try {
      while (stalled.length <= AT_ONCE)
        stalled.push(await begin('moves', daysOf(SHELVES.long), token));
      expect(stalled.map(({ statusCode }) => statusCode)).toEqual([
        ...Array(AT_ONCE).fill(200),
        429,
      ]);
      // Granted only once no transaction has the table open.
      await arena.query('BEGIN; LOCK analytics.game_moves; COMMIT');

      for (const response of stalled.slice(1)) response.destroy();
      await waitUntil('room for another export', async () => {
        const response = await request(arena, 'moves', daysOf(SHELVES.unnamed));
        await response.arrayBuffer();
        return response.ok;
      });

      await arena.operator().revokeRole(grant);
      await untilEverywhere(arena, token, 'token_expired');
      expect(await endOf(stalled[0])).toEqual(BROKEN);
    } finally {
      for (const response of stalled) response.destroy();
    }
  });
}
