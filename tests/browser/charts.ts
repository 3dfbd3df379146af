import { readFileSync } from 'node:fs';
import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { HISTORY, plantHistory } from '../statistics/history.fixture.js';
import { signIn } from '../support/sign-in.js';
import { makeMove } from './board.fixture.js';
import { expectSound } from './browser.fixture.js';

const ZONE = 'America/Sao_Paulo';
const PLANTING_MS = 120_000;

const figure = (number) => number.toLocaleString('en');
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Waits until a headline figure is this. */
const headline = (within, name, number) =>
  within.locator(`dt:text-is("${name}") + dd:text-is("${figure(number)}")`).waitFor();

async function cellsOf(within) {
  await within.getByRole('table').waitFor();
  const rows = await within.locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.trim().split(/\t\s*/));
}

export function charts(arena, browser) {
  let operator, people, page;
  const goTo = (path, query) => page.goto(`/admin/${path}?${new URLSearchParams(query)}`);

  beforeAll(async () => {
    const [history, token, analyst] = await Promise.all([
      plantHistory(arena),
      admin(arena, 'token'),
      signIn(arena, { nickname: 'Analyst' }),
    ]);
    people = history.people;
    operator = bearing(arena, token.output);
    await operator.grantRole({ playerId: idOf(analyst), role: 'analyst' });
    await analyst.refreshTokens({ refreshToken: analyst.session.refreshToken });
    page = await browser.open('/healthz', { as: analyst, timezoneId: ZONE });
  }, PLANTING_MS);
  afterAll(() => page?.context().close());

  test("the charts have the API's figures, and follow the filters in the address", async () => {
    const filters = { ...HISTORY, timeZone: ZONE };
    const games = region(page, 'Games');
    await goTo('analytics', HISTORY);
    const { total } = await operator.getActivity(filters);
    await headline(games, 'Games', total.games);
    await headline(region(page, 'Players'), 'Active', total.activePlayers);
    expect(await page.getByLabel('Time zone').inputValue()).toBe(ZONE);
    await expectSound(page, 'analytics');

    await page.getByLabel('Period').selectOption('month');
    await page.getByLabel('Computer games').check();
    const wider = await operator.getActivity({
      ...filters,
      period: 'month',
      includeComputer: true,
    });
    expect(wider.total.games).toBeGreaterThan(total.games);
    await headline(games, 'Games', wider.total.games);
    await games.getByText('Numbers').click();
    const cells = await cellsOf(games);
    expect(cells[1][0]).toBe('Oct 2011');
    expect(cells.map((row) => row[1])).toEqual(wider.periods.map(({ games }) => figure(games)));
    expect(queryOf(page)).toEqual({ ...HISTORY, period: 'month', includeComputer: 'true' });

    await page.goBack();
    await headline(games, 'Games', total.games);
    await page.getByLabel('To', { exact: true }).fill('2011-09-01');
    await page.getByRole('heading', { name: 'No games match these filters' }).waitFor();
    await page.getByLabel('From', { exact: true }).fill('2011-09-02');
    await page.getByRole('alert').filter({ hasText: 'after the last date' }).first().waitFor();
  });

  test("a player's record leads to a head-to-head", async () => {
    const [playerId, opponentId] = people;
    const filters = { ...HISTORY, timeZone: ZONE, playerId };
    await goTo('analytics', { ...HISTORY, view: 'player' });
    await page.getByLabel('Player’s id').fill(` ${playerId} `);
    await page.keyboard.press('Enter');
    const { total } = await operator.getPlayerRecord(filters);
    await headline(region(page, 'Record'), 'Won', total.wins);
    await expectSound(page, 'analytics-player');

    await page.getByRole('link', { name: 'João' }).click();
    await page.getByRole('heading', { name: 'Đặng Ánh against João' }).waitFor();
    const pair = await operator.getHeadToHead({ ...filters, opponentId });
    await headline(region(page, 'Record'), 'Lost', pair.total.losses);
  });

  test('the explorer is walked by its table, by its board, and from a FEN', async () => {
    const explore = (moves) =>
      operator.exploreOpening({ variant: 'american', mode: 'ranked', moves });
    const games = region(page, 'Games from this position');
    const line = page.getByRole('navigation', { name: 'Line' }).getByRole('link');
    await goTo('openings', { mode: 'ranked' });
    await games.getByRole('row').nth(1).getByRole('link').click();
    await line.nth(1).waitFor();
    const first = (await explore()).moves[0].move;
    const next = await explore(first);
    await headline(games, 'Games', next.games);
    expect((await cellsOf(games)).map((row) => parseInt(row[1]))).toEqual(
      next.moves.map((move) => move.games),
    );
    await expectSound(page, 'openings');

    const reply = next.moves[0].move;
    await makeMove(page, reply);
    await line.nth(2).waitFor();
    expect(queryOf(page).moves).toBe(`${first} ${reply}`);
    await page.getByRole('button', { name: 'Back a move' }).click();
    await games.getByText(next.position.fen).waitFor();

    await page.getByLabel('Start from a FEN').fill('B:W15:B11');
    await page.keyboard.press('Enter');
    await games.getByText('B:W15:B11').waitFor();
    await makeMove(page, '11x18');
    await games.getByRole('heading', { name: 'Black has won' }).waitFor();

    await page.getByLabel('Variant').selectOption('co-toan');
    await page.getByLabel('Points to win').selectOption('0');
    await games.getByRole('heading', { name: 'Red to move' }).waitFor();
    expect(queryOf(page)).toEqual({ mode: 'ranked', variant: 'co-toan', pointsToWin: '0' });
    await page.getByLabel('Then these moves').fill('a1-a9');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toContain('ply 1');
  });

  test('an export is saved whole, and not at all if it is cancelled or breaks', async () => {
    const saved = [];
    page.on('download', (download) => saved.push(download));
    const start = page.getByRole('button', { name: 'Download games' });
    await goTo('exports', HISTORY);
    const variant = page.getByLabel('Variant');

    // This one is never answered.
    await page.route(/v1\/exports.*thai/, () => {});
    await variant.selectOption('thai');
    await start.click();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByText('Cancelled. Nothing was saved.').waitFor();

    // A row breaks off, and the request for the rest is refused.
    const torn = {
      headers: { 'export-watermark': 'w0' },
      body: 'gameId,mode\r\ng0-A,quick\r\ng0-B,',
    };
    const refused = { status: 403, json: { code: 'forbidden', detail: 'The role is gone.' } };
    await page.route(/v1\/exports.*pool/, (route) =>
      route.fulfill(route.request().url().includes('after=g0-A') ? refused : torn),
    );
    await variant.selectOption('pool');
    await Promise.all([page.waitForRequest(/after=g0-A/), start.click()]);
    await page.getByText('The export failed, and nothing was saved.').waitFor();

    await variant.selectOption('american');
    const [download] = await Promise.all([page.waitForEvent('download'), start.click()]);
    const { body } = await operator.exportGames({
      ...{ ...HISTORY, timeZone: ZONE },
      ...{ format: 'csv', variant: 'american' },
    });
    const expected = Buffer.from(await new Response(body).arrayBuffer()).toString();
    expect(expected).toContain('Đặng Ánh');
    expect(readFileSync(await download.path(), 'utf8')).toBe(expected);
    expect(saved).toEqual([download]);
    await headline(region(page, 'Download'), 'Rows, about', expected.split('\n').length - 2);
    expect(await region(page, 'Command').textContent()).toContain(
      `crownhead export games --output ${download.suggestedFilename()} --from ${HISTORY.from}`,
    );
    await expectSound(page, 'exports');
  });
}
