import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { admin, bearing, untilEverywhere } from '../accounts/accounts.fixture.js';
import { lostOnTime, until } from '../audit/audit.fixture.js';
import { members, rankedPair, signalOf } from '../insights/ranked.fixture.js';
import { idOf } from '../matchmaking/queue.fixture.js';
import { outcomeOf, play } from '../support/games.js';
import { findLine } from '../support/lines.js';
import { signIn } from '../support/sign-in.js';
import { expectSound } from './browser.fixture.js';
import { beAtProvider } from './lobby.fixture.js';

const NO_CLOCK = { kind: 'none' };
const MARKUP_NAME = '<b>Mai</b>';
const MARKUP_NOTE = '<img src=x> One <b>person</b> played both sides.';

const exactly = (name) => ({ name, exact: true });
const button = (within, name) => within.getByRole('button', exactly(name));
const link = (within, name) => within.getByRole('link', exactly(name));
const section = (page, name) => page.getByRole('region', exactly(name));
const menu = (page) => page.getByRole('navigation', exactly('Console'));

async function paste(within, token) {
  await within.getByLabel('Operator’s token').fill(token);
  await button(within, 'Enter').click();
}

/** Opens a ruling's dialog, and fills in its choices by their labels. */
async function prepare(page, opener, { note = '', ...choices }) {
  await opener.click();
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(choices))
    await dialog.getByRole('combobox', { name }).selectOption(value);
  await dialog.getByLabel('Note (optional)').fill(note);
  return dialog;
}

export function auditing(arena, browser) {
  let token, operator, timeLoss;

  beforeAll(async () => {
    // Its clock runs out while the first tests run.
    timeLoss = lostOnTime(arena);
    timeLoss.catch(() => undefined);
    token = (await admin(arena, 'token')).output;
    operator = bearing(arena, token);
  });

  async function newAdmin(nickname, account = randomUUID()) {
    const client = await signIn(arena, { nickname, account });
    await operator.grantRole({ playerId: idOf(client), role: 'admin' });
    await client.refreshTokens({ refreshToken: client.session.refreshToken });
    return client;
  }

  test('the operator enters, and finds, steps through, verifies and voids a game', async () => {
    const table = await arena.startGame();
    const { gameId, first, second } = table;
    const { moves } = findLine({ variant: 'american', isWanted: () => true });
    await outcomeOf(first.move({ gameId, ply: 1, move: '11-19' }));
    await play(table, moves.slice(0, 14));
    await second.resign({ gameId });
    const playerId = idOf(first);
    const hasItems = ({ items }) => items.length > 0;
    const ended = () => operator.searchGames({ playerId, status: 'finished' });
    await until('the game to be found', ended, hasItems);
    await until('its refused move', () => operator.listGameIncidents({ gameId }), hasItems);

    const page = await browser.open('/admin/games');
    expect(await link(page, 'Sign in with Google').getAttribute('href')).toBe(
      '/sign-in?next=/admin/games',
    );
    await paste(page, 'không phải');
    await page.getByRole('alert').getByText('not a token of this server').waitFor();
    await paste(page, ` ${token.slice(0, 80)} ${token.slice(80)} `);
    await page.getByRole('table').waitFor();
    await expectSound(page, 'console-games');

    await page.getByLabel('Player’s id').fill(playerId);
    await page.getByRole('combobox', { name: 'Status' }).selectOption('finished');
    await button(page, 'Search').click();
    await page.waitForURL(`**/admin/games?playerId=${playerId}&status=finished`);
    await page.reload();
    await link(page, 'American checkers').click();
    expect(new URL(page.url()).pathname).toBe(`/admin/games/${gameId}`);
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(token);

    const timeline = section(page, 'Timeline');
    const board = () => timeline.getByRole('img').first().innerHTML();
    await timeline.getByText('Event 16 of 16').waitFor();
    const atTheEnd = await board();
    await timeline.getByRole('cell', exactly('3')).click();
    await timeline.getByText('Event 3 of 16').waitFor();
    expect(await board()).not.toEqual(atTheEnd);
    await page.keyboard.press('ArrowRight');
    await timeline.getByText('Event 4 of 16').waitFor();
    await page.keyboard.press('End');
    await timeline.getByText('Event 16 of 16').waitFor();
    expect(await board()).toEqual(atTheEnd);
    await page.keyboard.press('ArrowLeft');
    await timeline.getByText('Event 15 of 16').waitFor();

    const verification = section(page, 'Verification');
    await verification.getByText('16 events checked against').waitFor();
    await section(page, 'Connects and refused moves').getByText('illegal_move').waitFor();
    await section(page, 'Clocks').getByRole('img').waitFor();
    await expectSound(page, 'console-audit');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Signed log').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toBe(await first.getGameLog({ gameId }));

    const grounds = { Reason: 'collusion', note: MARKUP_NOTE };
    const dialog = await prepare(page, button(page, 'Void game'), grounds);
    await expectSound(page, 'console-void');
    await button(dialog, 'Void game').click();
    await verification.getByText('17 events checked against').waitFor();
    await section(page, 'Notes').getByText(MARKUP_NOTE).waitFor();
    expect(await page.locator('main img[src=x], main b').count()).toBe(0);
    expect((await operator.getGameTimeline({ gameId })).ending.voiding).toMatchObject({
      actor: 'operator',
      reason: 'collusion',
    });

    await button(page, 'Leave').click();
    await page.getByLabel('Operator’s token').waitFor();
    expect(await page.evaluate('JSON.stringify(sessionStorage)')).not.toContain(token);
    await page.context().close();
  });

  test('an admin whose token lapses as they end a game gives another, and it is ended', async () => {
    const [{ gameId, first }, hoa] = await Promise.all([
      arena.startGame({ variant: 'co-toan', timeControl: NO_CLOCK }),
      newAdmin('Hoa'),
    ]);
    const page = await browser.open(`/admin/games/${gameId}`);
    await paste(page, hoa.session.token);
    await section(page, 'Verification').getByText('1 event checked against').waitFor();
    const ruling = { Outcome: 'second', Reason: 'abuse', note: 'Kept.' };
    await prepare(page, button(page, 'End game'), ruling);
    await operator.grantRole({ playerId: idOf(hoa), role: 'analyst' });
    await untilEverywhere(arena, hoa.session.token, 'token_expired');
    // A poll may have found the lapse first, and then its dialog would be in the way of a click.
    await page.evaluate('document.querySelector("dialog form").requestSubmit()');
    await paste(page.getByRole('dialog', exactly('Your token has expired')), token);
    await section(page, 'Notes').getByText('Kept.').waitFor();
    await button(page, 'Void game').waitFor();
    expect((await first.getGame({ gameId })).result).toEqual({
      winner: 'second',
      reason: 'adjudication',
    });

    await link(menu(page), 'Games').click();
    const lost = await timeLoss;
    await page.getByLabel('A game’s id or link').fill(`${arena.system.url}/game/${lost.gameId}`);
    await button(page, 'Open').click();
    await page.getByText('No move reached us', { exact: true }).waitFor();

    await link(menu(page), 'Verification').click();
    await page.getByRole('combobox', { name: 'Variant' }).selectOption('co-toan');
    await button(page, 'Verify games').click();
    await section(page, 'Result').getByText('Verified').waitFor();
    await page.getByText(/^[1-9]\d* games? and \d+ events checked, 0 faults/).waitFor();
    await expectSound(page, 'console-verification');
    await page.context().close();
  });

  test('an admin signs in, bans a player from the fair-play queue, and unbans them', async () => {
    const account = randomUUID();
    const [lan, clients] = await Promise.all([
      newAdmin('Lan', account),
      members(arena, MARKUP_NAME, 'Tuấn'),
    ]);
    const { ids } = await (await rankedPair(clients, 'spanish')).loseInTurn([1, 1, 1, 1, 1], 2);
    const [playerId] = ids;
    const { id: signalId } = await signalOf(operator, playerId, 'boosting', 5);

    const page = await browser.open(`/admin/fair-play?playerId=${playerId}`);
    await beAtProvider(page, account);
    await link(page, 'Sign in with Google').click();
    await page.getByRole('button', { name: 'Google' }).click();
    const signal = section(page, 'Boosting');
    const suspect = signal.getByRole('listitem').filter({ hasText: MARKUP_NAME });
    const grounds = { Reason: 'collusion', note: MARKUP_NOTE };
    await button(await prepare(page, button(suspect, 'Ban'), grounds), 'Ban').click();
    await suspect.getByText('Banned: collusion').waitFor();
    expect(await link(signal, 'Spanish draughts').count()).toBe(5);
    await expectSound(page, 'console-fair-play');
    await button(signal, 'Dismiss').click();
    await page.getByText('There is no signal to judge.').waitFor();
    expect((await operator.getSignal({ signalId })).dismissal.actor).toBe(idOf(lan));

    await link(menu(page), 'Players').click();
    await link(section(page, 'Banned'), MARKUP_NAME).waitFor();
    await expectSound(page, 'console-players');
    await page.getByLabel('Nickname or id').fill(playerId);
    await page.keyboard.press('Enter');
    await link(section(page, 'Found'), MARKUP_NAME).click();
    await page.getByRole('heading', exactly(MARKUP_NAME)).waitFor();
    await section(page, 'Notes').getByText(MARKUP_NOTE).waitFor();
    await expectSound(page, 'console-player');
    expect(await page.locator('main img[src=x], main b').count()).toBe(0);
    const unban = await prepare(page, button(page, 'Unban'), { Reason: 'mistake' });
    await button(unban, 'Unban').click();
    await button(page, 'Ban').waitFor();
    expect((await operator.getPlayerAccount({ playerId })).ban).toBeNull();

    const actions = () => operator.listAdminActions({ subject: playerId });
    await until('three actions in the log', actions, ({ items }) => items.length === 3);
    await link(page, 'On this player').click();
    await page.getByRole('row', { name: `Player banned ${MARKUP_NAME} Collusion Lan` }).waitFor();
    await expectSound(page, 'console-actions');
    await page.context().close();
  });

  test('a player is told how to get a role, and as an analyst sees no page of an admin', async () => {
    const { first: guest } = await arena.startGame({ variant: 'thai', timeControl: NO_CLOCK });
    const playerId = idOf(guest);
    const page = await browser.open('/admin', { as: guest });
    await page.getByText(`npx crownhead admin grant ${playerId} analyst`).waitFor();
    expect(await menu(page).count()).toBe(0);
    await expectSound(page, 'console-entry');

    await operator.grantRole({ playerId, role: 'analyst' });
    await untilEverywhere(arena, guest.session.token, 'token_expired');
    await button(page, 'Check again').click();
    await section(page, 'Players online').getByText('gateway').waitFor();
    await section(page, 'Games in play')
      .getByText(/^[1-9]\d*$/)
      .waitFor();
    await expectSound(page, 'console-overview');
    expect(await menu(page).getByRole('link').allTextContents()).toEqual([
      'Overview',
      'Games',
      'Analytics',
      'Openings',
      'Exports',
    ]);
    await page.goto(`/admin/players/${playerId}`);
    await page.getByRole('heading', exactly('This page is for admins')).waitFor();
    await page.context().close();
  });
}
