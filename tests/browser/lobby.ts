import { expectSound } from './browser.fixture.js';
import { accounts } from './lobby-accounts.js';
import { button, closeAll, gameOn, heading, pick, refuseSignIn } from './lobby.fixture.js';

const HTML = '<img src=x onerror=alert(1)><b>An</b>';

export function lobby(arena, browser) {
  test('a newcomer starts a game against the computer, and finds it again', async () => {
    const page = await browser.open('/', { locale: 'pt-BR' });
    await heading(page, 'Damas brasileiras').waitFor();
    await page.getByLabel('Idioma').selectOption('vi');
    await heading(page, 'Cờ toán Việt Nam').waitFor();
    await page.getByLabel('Ngôn ngữ').selectOption('en');
    await heading(page, 'American checkers').waitFor();
    await expectSound(page, 'home');

    await pick(page, 'Thai draughts');
    await pick(page, 'easy');
    await pick(page, 'Black');
    await page.getByLabel('Nickname').fill(' Chi ');
    await page.keyboard.press('Enter');
    const gameId = await gameOn(page);
    expect(await arena.connect().getGame({ gameId })).toMatchObject({
      variant: 'thai',
      players: { first: { nickname: 'Chi' }, second: { level: 'easy' } },
    });

    await page.goto('/');
    await heading(page, 'Thai draughts').waitFor();
    await page.getByRole('region', { name: 'Your games in play' }).getByRole('link').click();
    expect(await gameOn(page)).toBe(gameId);
    await closeAll(page);
  });

  test('a friend link seats both players once, and returns them to their game', async () => {
    const host = await browser.open('/', { as: await arena.guest({ nickname: HTML }) });
    await pick(host, 'Cờ toán Việt Nam');
    await pick(host, 'Friend');
    await host.getByLabel('Clock').selectOption('fischer');
    await host.getByLabel('Minutes').fill('25');
    await pick(host, 'Blue');
    await pick(host, '20');
    await button(host, 'Create a link').click();
    const url = await host.getByLabel('Send this link').inputValue();
    await expectSound(host, 'invite-host');

    // As on plain HTTP.
    await host.evaluate(`delete Navigator.prototype.clipboard;
      addEventListener('copy', () => (window.copied = String(getSelection())))`);
    await button(host, 'Copy').click();
    await host.getByText('Copied').waitFor();
    expect(await host.evaluate('window.copied')).toBe(url);

    const friend = await browser.open(url);
    await heading(friend, `${HTML} invites you to play`).waitFor();
    expect(await friend.locator('main :is(img[src=x], b)').count()).toBe(0);
    expect(await friend.locator('dd').allInnerTexts()).toEqual(['25 min + 5 s', 'Red', '20']);
    await expectSound(friend, 'invite-friend');
    const code = url.split('/').at(-1);
    expect(await arena.connect().getInvite({ code })).toMatchObject({ status: 'open' });
    expect(await friend.locator('input, [data-square]').count()).toBe(1);
    await friend.getByRole('textbox').fill('Bình');
    await friend.keyboard.press('Enter');

    const gameId = await gameOn(friend);
    for (const page of [host, friend]) {
      expect(await gameOn(page)).toBe(gameId);
      await page.locator('[data-square=e2]').waitFor();
      await page.goto(url);
      expect(await gameOn(page)).toBe(gameId);
    }
    expect(await arena.connect().getGame({ gameId })).toMatchObject({
      options: { pointsToWin: 20 },
      timeControl: { kind: 'fischer', mainMs: 1_500_000, incrementMs: 5_000 },
      players: { first: { nickname: 'Bình' }, second: { nickname: HTML } },
    });
    await closeAll(host, friend);
  });

  test('a link that is cancelled, taken, expired or unknown says so', async () => {
    const [own, host, taker] = await Promise.all([1, 2, 3].map(() => arena.guest()));
    const invite = async (by) => (await by.createInvite({ variant: 'filipino' })).code;
    const [mine, taken, expired] = await Promise.all([own, host, host].map(invite));
    const page = await browser.open(`/invite/${mine}`, { as: own });
    await button(page, 'Cancel the invitation').click();
    await heading(page, 'This invitation was cancelled').waitFor();

    await page.goto(`/invite/${taken}`);
    await button(page, 'Take the seat').waitFor();
    await taker.acceptInvite({ code: taken });
    await button(page, 'Take the seat').click();
    await heading(page, 'This seat has been taken').waitFor();

    await arena.query('UPDATE matchmaking.invites SET expires_at = now() WHERE code = $1', [
      expired,
    ]);
    await page.goto(`/invite/${expired}`);
    await heading(page, 'This invitation has expired').waitFor();
    await page.goto('/invite/none');
    await heading(page, 'There is no such invitation').waitFor();
    await closeAll(page);
  });

  test('where sign-in is off, ranked says so, and a quick match is on the chosen clock', async () => {
    const timeControl = { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 };
    const [own, other] = await Promise.all([arena.guest(), arena.guest()]);
    const page = await browser.open('/healthz', { as: own });
    await refuseSignIn(page);
    await page.goto('/');
    await pick(page, 'Spanish draughts');
    await pick(page, 'Ranked');
    await page.getByText('This server has no sign-in').waitFor();
    await pick(page, 'Quick match');
    await pick(page, '3 min + 2 s');
    await button(page, 'Find an opponent').click();
    await page.getByText('the computer stands in').waitFor();
    await other.createTicket({ variant: 'spanish', timeControl });
    const game = await own.getGame({ gameId: await gameOn(page) });
    expect(game).toMatchObject({ mode: 'quick', variant: 'spanish', timeControl });
    await closeAll(page);
  });

  accounts(arena, browser);
}
