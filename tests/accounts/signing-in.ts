import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { signIn, visitProvider } from '../support/sign-in.js';
import { idOf, untilEverywhere } from './accounts.fixture.js';

function withParameter(address, name, value) {
  const url = new URL(address);
  url.searchParams.set(name, value);
  return url.href;
}

export function signingIn(arena, { forgeries, issuer }) {
  async function comeBack({ client = arena.connect(), account = randomUUID(), change } = {}) {
    const { url, attempt } = await client.beginSignIn();
    return { attempt, callbackUrl: await visitProvider(change?.(url) ?? url, account) };
  }
  const finish = (input, options) =>
    arena.connect({ url: arena.system.urls.at(-1) }).finishSignIn(input, options);

  test.concurrent.each(FACES)('over %s, a guest who signs in keeps their games', async (face) => {
    const { gameId, first } = await arena.startGame({ face });
    const asGuest = first.session;
    const account = randomUUID();
    await signIn(arena, { client: first, account });
    const expected = { ...asGuest.player, signedIn: true, roles: [] };
    expect(await first.getAccount()).toMatchObject(expected);
    expect(await first.move({ gameId, ply: 1, move: '11-15' })).toMatchObject({ seq: 2 });

    const elsewhere = await signIn(arena, { face, account });
    expect(await elsewhere.getAccount()).toMatchObject(expected);
    await untilEverywhere(arena, asGuest.token, 'invalid_token');
    const renewal = arena.connect().refreshTokens({ refreshToken: asGuest.refreshToken });
    expect(await outcomeOf(renewal)).toBe('invalid_refresh_token');
  });

  test.concurrent('an account that has a player signs in as it, and the guest stays', async () => {
    const account = randomUUID();
    const [member, client] = [await signIn(arena, { account }), await arena.guest()];
    const guest = arena.connect({ session: client.session });
    await signIn(arena, { client, account, nickname: 'Unused' });
    expect(client.session.player).toEqual(member.session.player);
    expect(await guest.getAccount()).toMatchObject({ id: idOf(guest), signedIn: false });
  });

  test.concurrent("a member's sign-in to another account leaves the first alone", async () => {
    const account = randomUUID();
    const client = await signIn(arena, { account });
    const first = idOf(client);
    await signIn(arena, { client });
    expect(idOf(client)).not.toBe(first);
    expect(idOf(await signIn(arena, { account }))).toBe(first);
  });

  test.concurrent('first sign-ins at once make one player', async () => {
    const account = randomUUID();
    const inputs = await Promise.all([1, 2, 3].map(() => comeBack({ account })));
    const sessions = await Promise.all(inputs.map((input) => finish(input)));
    expect(new Set(sessions.map(({ player }) => player.id)).size).toBe(1);
  });

  test.concurrent(
    'tries of one request share its session, and the code is then spent',
    async () => {
      const input = await comeBack();
      const options = { idempotencyKey: randomUUID() };
      const tries = await Promise.all([1, 2, 3].map(() => finish(input, options)));
      expect(new Set(tries.map(({ refreshToken }) => refreshToken)).size).toBe(1);
      await expect(finish(input)).rejects.toThrow('invalid_grant');
    },
  );

  const bareIssuer = issuer.replace('http://', '');

  test.concurrent('an issuer spelled without its scheme, as Google may, is the same', async () => {
    const account = randomUUID();
    forgeries.set(account, { claims: { iss: bareIssuer } });
    const member = await signIn(arena, { account });
    expect((await member.getAccountData()).identity).toEqual({ issuer, subject: account });
    forgeries.delete(account);
    expect(idOf(await signIn(arena, { account }))).toBe(idOf(member));
  });

  const forged = (forgery) => () => {
    const account = randomUUID();
    forgeries.set(account, forgery());
    return comeBack({ account });
  };
  const changed = (change) => async () => {
    const input = await comeBack();
    return { ...input, ...(await change(input)) };
  };
  const parameter = (name, value) =>
    changed(({ callbackUrl }) => ({ callbackUrl: withParameter(callbackUrl, name, value) }));
  let other;
  const otherKey = () =>
    (other ??= generateKeyPairSync('rsa', { modulusLength: 2_048 })).privateKey;

  test.concurrent.each([
    ['a wrong state', /state/, parameter('state', 'other')],
    [
      'a wrong nonce',
      /nonce/,
      () => comeBack({ change: (url) => withParameter(url, 'nonce', 'x') }),
    ],
    ['a wrong audience', /aud/, forged(() => ({ claims: { aud: 'another-client' } }))],
    ['a wrong issuer', /iss/, forged(() => ({ claims: { iss: 'https://other.example' } }))],
    [
      'a wrong audience beside the other spelling of the issuer',
      /aud/,
      forged(() => ({ claims: { iss: bareIssuer, aud: 'another-client' } })),
    ],
    [
      'a wrong signature beside the other spelling of the issuer',
      /signature/,
      forged(() => ({ claims: { iss: bareIssuer }, key: otherKey() })),
    ],
    ["another issuer's answer", /iss/, parameter('iss', 'https://other.example')],
    ['an expired ID token', /exp/, forged(() => ({ claims: { exp: 1 } }))],
    ['a wrong signature', /signature/, forged(() => ({ key: otherKey() }))],
    ['a refusal by the person', /access_denied/, parameter('error', 'access_denied')],
    [
      "another browser's attempt",
      /state/,
      changed(async () => ({ attempt: (await comeBack()).attempt })),
    ],
    [
      "a guest's session added to the attempt",
      /state/,
      changed(({ attempt }) => ({ attempt: `${attempt}x` })),
    ],
    ['an expired attempt', /expired/, changed(({ attempt }) => ({ attempt: attempt.slice(1) }))],
    [
      "another attempt's code",
      /invalid_grant/,
      async () =>
        parameter('code', new URL((await comeBack()).callbackUrl).searchParams.get('code'))(),
    ],
  ])('%s is refused', async (_, cause, make) => {
    await expect(finish(await make())).rejects.toMatchObject({
      code: 'sign_in_failed',
      message: expect.stringMatching(cause),
    });
  });
}
