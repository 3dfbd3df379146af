import { readFileSync } from 'node:fs';
import { projectFile, runCommand } from '@crownhead/launcher';
import { createLocalJWKSet, decodeProtectedHeader, jwtVerify } from 'jose';
import { outcomeOf } from '../support/games.js';
import { mode } from '../support/servers.js';
import { admin, idOf, untilEverywhere } from './accounts.fixture.js';

const MANUAL = readFileSync(projectFile('docs/accounts.md'), 'utf8');

export function operator(arena) {
  test('following the manual, one becomes admin and appoints an analyst', async () => {
    const [, steps] = /### The first admin\n(.*?)\n#/s.exec(MANUAL);
    const [me, colleague] = [await arena.guest(), await arena.guest()];
    const filled = steps.replace('YOUR_ID', idOf(me)).replace('THEIR_ID', idOf(colleague));
    const [, command] = /`npx crownhead admin (grant .*?)`/.exec(filled);
    const [, path, body] = /`POST (\/v1\/players\S*)` with `(.*?)`/.exec(filled);

    expect(await admin(arena, ...command.split(' '))).toEqual({
      exit: 0,
      output: `${idOf(me)} (Guest) is now: player, admin`,
    });
    const { token } = await me.refreshTokens({ refreshToken: me.session.refreshToken });
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    await fetch(arena.system.url + path, { method: 'POST', headers, body });
    expect(await colleague.getAccount()).toMatchObject({ roles: ['analyst'] });

    expect(await admin(arena, 'revoke', idOf(colleague), 'analyst')).toMatchObject({ exit: 0 });
    expect(await colleague.getAccount()).toMatchObject({ roles: [] });
  });

  test('the commands name what is wrong', async () => {
    const playerId = idOf(await arena.guest());
    const elsewhere = runCommand(['admin', 'token', `--data=${arena.system.dataDir}/none`]);
    const [unknown, badRole] = await Promise.all([
      admin(arena, 'grant', 'nobody', 'admin'),
      admin(arena, 'grant', playerId, 'king'),
    ]);
    expect(unknown).toEqual({ exit: 1, output: 'error: No player has this id.' });
    expect(badRole).toEqual({ exit: 1, output: expect.stringContaining('analyst, admin') });
    expect([await elsewhere.exited, elsewhere.output()]).toEqual([
      1,
      expect.stringMatching('no keys'),
    ]);
  });

  test('nobody can sign in or play ranked, and the refusals say how to turn it on', async () => {
    const guest = await arena.guest();
    const message = expect.stringContaining('GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET');
    const off = { code: 'sign_in_off', message };
    await expect(guest.beginSignIn()).rejects.toMatchObject(off);
    const made = {
      attempt: `${Date.now() + 60_000}.x.`,
      callbackUrl: `${arena.system.url}/sign-in?code=x`,
    };
    await expect(guest.finishSignIn(made)).rejects.toMatchObject(off);
    await expect(guest.createTicket({ variant: 'american', rated: true })).rejects.toMatchObject({
      code: 'sign_in_required',
      message,
    });
  });

  test('after a rotation old tokens work, unless their keys are revoked', async () => {
    const before = await arena.guest({ face: 'WebSocket' });
    const { token } = before.session;
    const keyOf = (client) => decodeProtectedHeader(client.session.token).kid;
    expect(await admin(arena, 'rotate-key')).toMatchObject({ exit: 0 });
    const after = await arena.guest();
    expect(keyOf(after)).not.toBe(keyOf(before));
    const published = createLocalJWKSet(
      await (await fetch(`${arena.system.url}/v1/tokens/keys`)).json(),
    );
    for (const client of [after, before]) {
      const { session } = client;
      expect((await jwtVerify(session.token, published)).payload.sub).toBe(idOf(client));
      expect(await outcomeOf(client.getAccount())).toBe('accepted');
      expect(client.session).toBe(session);
    }

    // A gateway that has never met the token could only say that its key is unknown.
    await untilEverywhere(arena, token, 'accepted');
    const unseen = await arena.guest();
    expect(await admin(arena, 'rotate-key', '--revoke-old')).toMatchObject({ exit: 0 });
    await untilEverywhere(arena, token, 'token_expired');
    const { keys } = await arena.connect().listTokenKeys();
    for (const client of [before, unseen]) {
      await client.getAccount();
      expect([keyOf(client)]).toEqual(keys.map(({ kid }) => kid));
    }
  });

  test('a gateway that starts later refuses a session that ended, and a player who was banned, before', async () => {
    const client = await arena.guest();
    const { token } = client.session;
    await client.signOut();
    const cheat = await arena.guest();
    expect(await admin(arena, 'ban', idOf(cheat), '--reason=cheating')).toMatchObject({ exit: 0 });
    await arena.system.kill('gateway');
    async function answerTo(bearer) {
      const headers = { authorization: `Bearer ${bearer}` };
      const response = await fetch(`${arena.system.url}/v1/variants`, { headers });
      return [response.status, (await response.json()).code];
    }
    expect(await answerTo(token)).toEqual([401, 'invalid_token']);
    expect(await answerTo(cheat.session.token)).toEqual([403, 'banned']);
  });

  if (mode === 'cluster') {
    test('play goes on while auth is frozen', async () => {
      const { gameId, first, second } = await arena.startGame({ friend: { face: 'WebSocket' } });
      await first.getGame({ gameId });
      await arena.system.freeze('auth');
      expect(await first.move({ gameId, ply: 1, move: '11-15' })).toMatchObject({ ply: 1 });
      expect(await second.move({ gameId, ply: 2, move: '23-19' })).toEqual({ seq: 3 });
      await arena.system.thaw('auth');
    });
  }
}
