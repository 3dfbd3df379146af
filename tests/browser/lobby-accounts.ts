import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { waitUntil } from '@crownhead/launcher';
import { admin, bearing, untilEverywhere } from '../accounts/accounts.fixture.js';
import { signIn, visitProvider } from '../support/sign-in.js';
import { expectSound } from './browser.fixture.js';
import {
  beAtProvider,
  button,
  closeAll,
  confirm,
  gameOn,
  heading,
  pick,
  storedSession,
} from './lobby.fixture.js';

export function accounts(arena, browser) {
  let operator;
  beforeAll(async () => (operator = bearing(arena, (await admin(arena, 'token')).output)));

  test('two players sign in, search through a reload, and are paired ranked', async () => {
    const guest = await arena.guest({ nickname: 'An' });
    const playerId = guest.session.player.id;
    const pages = await Promise.all([browser.open('/', { as: guest }), browser.open('/')]);
    const [an, binh] = pages;
    for (const page of pages) {
      await beAtProvider(page, randomUUID());
      await pick(page, 'Pool checkers');
      await pick(page, 'Ranked');
      if (page === binh) await page.getByLabel('Nickname').fill('Bình');
      await button(page, 'Sign in with Google').click();
      await button(page, 'Find an opponent').waitFor();
      expect(page.url()).toBe(`${arena.system.url}/`);
    }

    // No computer stands in for a ranked opponent, so these searches last as long as is needed.
    const member = arena.connect({ session: await storedSession(an) });
    const ticket = () => an.evaluate('JSON.parse(localStorage.getItem("crownhead.ticket"))');
    async function ticketAfter(earlier) {
      await waitUntil('a new ticket', async () => ![null, earlier].includes(await ticket()));
      return ticket();
    }
    const statusOf = async (ticketId) => (await member.getTicket({ ticketId })).status;
    await button(an, 'Find an opponent').click();
    const cancelled = await ticketAfter();
    await button(an, 'Cancel').click();
    await waitUntil('no ticket', async () => (await ticket()) === null);
    expect(await statusOf(cancelled)).toBe('cancelled');

    await button(an, 'Find an opponent').click();
    const left = await ticketAfter();
    await an.getByRole('link', { name: 'An', exact: true }).click();
    await waitUntil('no ticket', async () => (await ticket()) === null);
    expect(await statusOf(left)).toBe('cancelled');

    await an.goBack();
    await button(an, 'Find an opponent').click();
    const reloaded = await ticketAfter(left);
    await an.reload();
    expect(await statusOf(await ticketAfter(reloaded))).toBe('waiting');
    await expectSound(an, 'searching');

    await button(binh, 'Find an opponent').click();
    const gameId = await gameOn(an);
    expect(await gameOn(binh)).toBe(gameId);
    const { mode, players } = await member.getGame({ gameId });
    expect(mode).toBe('ranked');
    expect(Object.values(players)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: playerId, nickname: 'An' }),
        expect.objectContaining({ nickname: 'Bình' }),
      ]),
    );
    await closeAll(an, binh);
  });

  test('only the tab that began finishes a sign-in, and a guest left behind comes back', async () => {
    const account = randomUUID();
    await signIn(arena, { account, nickname: 'Member' });
    const guest = await arena.guest({ nickname: 'Visitor' });
    const page = await browser.open('/sign-in?next=/account', { as: guest });
    const atProvider = ({ pathname }) => pathname === '/auth';
    await page.route(atProvider, (route) => route.fulfill({ body: 'The provider' }));
    await button(page, 'Sign in with Google').click();
    await page.waitForURL(atProvider);
    const callbackUrl = await visitProvider(page.url(), account);

    const other = await page.context().newPage();
    await other.goto(callbackUrl);
    await other.getByText('did not begin in this tab').waitFor();
    expect(other.url()).not.toContain('code=');
    expect(await storedSession(other)).toEqual(guest.session);
    await button(other, 'Sign in with Google').waitFor();
    await expectSound(other, 'sign-in');

    await page.goto(callbackUrl);
    await page.getByText('already had a player').waitFor();
    expect(page.url()).not.toContain('code=');
    await other.getByRole('link', { name: 'Member' }).waitFor();
    await page.getByRole('link', { name: 'Continue' }).click();
    await button(page, 'Sign out').click();
    await page.getByText(guest.session.player.id).waitFor();
    await other.getByRole('link', { name: 'Visitor' }).waitFor();
    await closeAll(page);
  });

  test('two tabs keep one session through refreshes, though one of them sleeps', async () => {
    const guest = await arena.guest();
    const playerId = guest.session.player.id;
    const awake = await browser.open('/account', { as: guest });
    const asleep = await awake.context().newPage();
    await asleep.addInitScript(
      'addEventListener("storage", (event) => event.stopImmediatePropagation())',
    );
    await asleep.goto('/account');
    for (const page of [awake, asleep]) await page.getByText(playerId).waitFor();
    const refreshTokens = new Set([guest.session.refreshToken]);
    async function rename(page, nickname) {
      await page.getByLabel('Nickname').fill(nickname);
      await button(page, 'Save').click();
      await page.getByRole('link', { name: nickname, exact: true }).waitFor();
      refreshTokens.add((await storedSession(page)).refreshToken);
    }

    // After two renewals, the refresh token that the sleeping tab last saw would end the session.
    for (const nickname of ['Once', 'Twice']) {
      const spoilt = JSON.stringify({ ...(await storedSession(awake)), token: nickname });
      await awake.evaluate(`localStorage.setItem('crownhead.session', ${JSON.stringify(spoilt)})`);
      await rename(awake, nickname);
    }
    await operator.grantRole({ playerId, role: 'analyst' });
    await untilEverywhere(arena, guest.session.token, 'token_expired');
    await rename(asleep, 'Woken');
    await rename(awake, 'Still here');
    expect(refreshTokens.size).toBe(4);
    const session = await storedSession(awake);
    expect(
      await arena.connect().refreshTokens({ refreshToken: session.refreshToken }),
    ).toMatchObject({ player: { id: playerId, nickname: 'Still here' } });
    await closeAll(awake);
  });

  test('a session that is unknown, and then one that is banned, each leave a way on', async () => {
    const player = { id: 'gone', nickname: 'Gone' };
    const session = { player, token: 'of.another.server', refreshToken: 'unknown' };
    const page = await browser.open('/', { as: { session } });
    await heading(page, 'Your session has ended').waitFor();
    await pick(page, 'Friend');
    await page.getByLabel('Nickname').fill('Chi');
    await button(page, 'Create a link').click();
    await page.getByLabel('Send this link').waitFor();

    const playerId = (await storedSession(page)).player.id;
    await operator.banPlayer({ playerId, reason: 'cheating' });
    await heading(page, 'This account is banned').waitFor();
    await page.reload();
    await page.getByText(playerId).waitFor();
    await heading(page, /invites you to play|was cancelled/).waitFor();
    await expectSound(page, 'banned');
    await confirm(page, 'Forget this account', 'cannot return');
    await heading(page, 'This account is banned').waitFor({ state: 'detached' });
    expect(await storedSession(page)).toBeNull();
    await closeAll(page);
  });

  test('a player makes and revokes a key, downloads their data and erases it', async () => {
    const guest = await arena.guest({ nickname: 'Dung' });
    const { id } = guest.session.player;
    const page = await browser.open('/account', { as: guest });
    await page.getByLabel('Name of a new key').fill('My engine');
    await button(page, 'Create key').click();
    const apiKey = await page.getByLabel('Your new key').inputValue();
    expect(await arena.connect({ apiKey }).getAccount()).toMatchObject({ id });
    await button(page, 'Revoke').waitFor();
    await button(page, 'Sign in with Google').waitFor();
    await expectSound(page, 'account');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download my data').click(),
    ]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
      account: { id, nickname: 'Dung' },
      apiKeys: [{ name: 'My engine' }],
    });
    await confirm(page, 'Revoke', 'stop working');
    await page.getByText('My engine').waitFor({ state: 'detached' });
    expect(await guest.listApiKeys()).toEqual({ items: [] });

    await button(page, 'Sign out').click();
    await button(page.getByRole('dialog').filter({ hasText: 'for good' }), 'Cancel').click();
    await confirm(page, 'Erase my account', 'cannot be undone');
    await page.getByText('Your account has been erased.').waitFor();
    expect(await storedSession(page)).toBeNull();
    await expect(
      arena.connect().refreshTokens({ refreshToken: guest.session.refreshToken }),
    ).rejects.toMatchObject({
      code: 'invalid_refresh_token',
    });
    await closeAll(page);
  });
}
