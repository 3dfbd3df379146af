import { readFileSync } from 'node:fs';
import { waitUntil } from '@crownhead/launcher';
import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { play } from '../support/games.js';
import { signIn } from '../support/sign-in.js';
import { expectSound } from './browser.fixture.js';
import { button, clockOf, heading, movesOn, seatOf, waitForPieces } from './games.fixture.js';

const OPENING = ['32-28', '19-23', '28x19', '14x23', '37-32', '10-14', '41-37', '5-10'];

async function rankedGame(arena, variant) {
  const pair = await Promise.all(
    ['Thu Hà', 'João Pedro'].map((nickname) => signIn(arena, { nickname })),
  );
  const [{ id: ticketId }] = await Promise.all(
    pair.map((player) => player.createTicket({ variant, rated: true })),
  );
  let gameId;
  const isPaired = async () => ({ gameId } = await pair[0].getTicket({ ticketId })).gameId;
  await waitUntil('a pairing', isPaired, 30_000);
  const { players } = await pair[0].getGame({ gameId });
  const [first, second] = players.first.id === idOf(pair[0]) ? pair : pair.reverse();
  return { gameId, first, second };
}

export function watching(arena, browser) {
  test('a spectator sees a ranked game end, replays it, saves it, and sees its void', async () => {
    const [table, token] = await Promise.all([
      rankedGame(arena, 'international').then(async (paired) => {
        await play(paired, OPENING.slice(0, -1));
        return paired;
      }),
      admin(arena, 'token'),
    ]);
    const { gameId, first } = table;
    const page = await browser.open(`/game/${gameId}`);
    await page.getByText('1 spectator').waitFor();
    await seatOf(page, 'White').getByText('1200?').waitFor();
    expect(await button(page, 'Resign').count()).toBe(0);
    await play(table, OPENING.slice(-1), OPENING.length);
    await first.resign({ gameId });
    await heading(page, 'Black won').waitFor();
    await seatOf(page, 'Black').getByText('1200 +16').waitFor();
    await seatOf(page, 'White').getByText('1200 −16').waitFor();
    await button(page, OPENING.at(-1)).waitFor();
    expect(await movesOn(page).allTextContents()).toEqual(OPENING);

    await button(page, 'Starting position').click();
    await waitForPieces(page, { filled: ['32', '19'], empty: ['28', '23'] });
    await clockOf(page, 'White').getByText('5:00 then 3 × 30 s').waitFor();
    await page.keyboard.press('ArrowRight');
    await waitForPieces(page, { filled: ['28'], empty: ['32', '23'] });
    await button(page, '28x19').click();
    await waitForPieces(page, { filled: ['19'], empty: ['28', '23'] });
    await expectSound(page, 'game-replay');
    await page.keyboard.press('ArrowLeft');
    await waitForPieces(page, { filled: ['28', '23'], empty: ['19'] });
    await button(page, '41-37').click();
    await button(page, 'Replay the game').click();
    await waitForPieces(page, { filled: ['10'], empty: ['5'] });

    const topLeft = () => page.locator('[data-square]').first().getAttribute('data-square');
    expect(await topLeft()).toBe('1');
    await button(page, 'Flip the board').click();
    expect(await topLeft()).toBe('50');
    const rules = page.getByRole('link', { name: 'How to play' });
    expect(await rules.getAttribute('href')).toBe('/rules/international');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download PDN').click(),
    ]);
    expect(download.suggestedFilename()).toBe(`${gameId}.pdn`);
    expect(readFileSync(await download.path(), 'utf8')).toBe(await first.getGamePdn({ gameId }));

    await bearing(arena, token.output).voidGame({ gameId, reason: 'mistake' });
    await heading(page, 'Voided').waitFor();
    await seatOf(page, 'Black').getByText('1200 ±0').waitFor();
    await page.context().close();
  });

  test('an unknown game says so, and a low clock shows tenths until it falls', async () => {
    const page = await browser.open('/game/g0-0000000000000000');
    await heading(page, 'There is no such game').waitFor();

    const timeControl = { kind: 'fischer', mainMs: 1_000, incrementMs: 0 };
    const table = await arena.startGame({ timeControl });
    await page.goto(`/game/${table.gameId}`);
    await clockOf(page, 'Black').getByText('0:01.0').waitFor();
    await play(table, ['11-15', '23-19']);
    await heading(page, 'White won').waitFor();
    await page.getByText('On time').waitFor();
    await clockOf(page, 'Black').getByText('0:00.0').waitFor();
    await page.context().close();
  });
}
