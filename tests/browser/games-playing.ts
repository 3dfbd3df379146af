import { play } from '../support/games.js';
import { startProxy } from '../support/proxy.js';
import { makeMove, waitForTurn } from './board.fixture.js';
import { expectSound, SCREENS, untilInPage } from './browser.fixture.js';
import {
  button,
  clockOf,
  expectOnOneScreen,
  heading,
  movesOn,
  seatOf,
  waitForPieces,
} from './games.fixture.js';

const MARKUP = '<img src=x onerror=alert(1)><b>Bình';
const HOUR_MS = 3_600_000;

export function playing(arena, browser) {
  test('two friends finish a game, and play again with the sides swapped', async () => {
    const { gameId, first, second } = await arena.startGame({
      timeControl: { kind: 'byoyomi', mainMs: 1_000, periods: 9, periodMs: 60_000 },
      friend: { nickname: MARKUP },
    });
    const [an, binh] = await Promise.all([
      browser.open(`/game/${gameId}`, { as: first }),
      browser.open(`/game/${gameId}`, { as: second, viewport: SCREENS.phone }),
    ]);
    const link = seatOf(an, 'White').getByRole('link', { name: 'Bình' });
    expect(await link.textContent()).toBe(MARKUP);
    expect(await link.getAttribute('href')).toBe(`/players/${second.session.player.id}`);
    await an.getByText('24 h for a first move').waitFor();
    await untilInPage(an, 'the title', 'document.title.startsWith("Your move")');

    await makeMove(an, '11-15');
    await binh.getByText('Black played c3-d4').waitFor();
    await makeMove(binh, '22-18');
    await clockOf(binh, 'Black').getByText('Byo-yomi').waitFor();
    await expectOnOneScreen(binh, [clockOf(binh, 'White'), button(binh, 'Resign')]);

    await waitForTurn(an);
    await button(an, 'Offer draw').click();
    await binh.getByText('Your opponent offers a draw').waitFor();
    await expectSound(binh, 'game-draw-offer');
    await button(binh, 'Decline').click();
    await an.getByText('The draw was declined').waitFor();
    await makeMove(an, '15x22');
    await waitForPieces(binh, { empty: ['15', '18'] });

    await button(an, 'Resign').click();
    await button(an, 'Keep playing').click();
    await button(binh, 'Resign').click();
    await button(binh.getByRole('dialog'), 'Resign').click();
    await heading(an, 'You won').waitFor();
    await heading(binh, 'You lost').waitFor();
    await binh.getByText('By resignation').waitFor();

    await button(an, 'Rematch').click();
    await button(binh, 'Decline').click();
    await an.getByText('The rematch was declined').waitFor();
    await button(binh, 'Rematch').click();
    await button(binh, 'Withdraw offer').waitFor();
    await binh.reload();
    await button(an, 'Accept rematch').click();
    await heading(binh, 'Your move').waitFor();
    await heading(an, 'Black to move').waitFor();
    const rematch = await first.getRematch({ gameId });
    for (const page of [an, binh]) expect(page.url()).toContain(`/game/${rematch.gameId}`);
    await seatOf(an, 'Black').getByRole('link', { name: MARKUP }).waitFor();

    await an.goto(`/game/${gameId}`);
    await an.waitForURL(`**/game/${rematch.gameId}`);
    await button(binh, 'Offer draw').click();
    await button(an, 'Accept draw').click();
    await binh.getByText('By agreement').waitFor();
    await Promise.all([an.context().close(), binh.context().close()]);
  });

  test('a player who loses the network comes back to the move that they missed', async () => {
    const table = await arena.startGame({
      timeControl: { kind: 'fischer', mainMs: 600_000, incrementMs: 0 },
    });
    const { gameId, first } = table;
    const proxy = arena.closeLater(await startProxy(arena.system.url));
    const [an, binh] = await Promise.all([
      browser.open('/healthz', { as: first, url: proxy.url }),
      browser.open(`/game/${gameId}`, { as: table.second }),
    ]);
    await an.addInitScript(`{ const { now } = Date; Date.now = () => now() + ${HOUR_MS}; }`);
    await an.goto(`/game/${gameId}`);
    await play(table, ['11-15', '23-19']);
    await makeMove(an, '8-11');
    await waitForTurn(binh);
    await seatOf(binh, 'Black').getByText('online').waitFor();

    proxy.goDown();
    await an.getByText('Reconnecting').waitFor();
    await seatOf(binh, 'Black').getByText('offline').waitFor();
    await makeMove(binh, '22-17');
    await movesOn(binh).nth(3).waitFor();
    expect(await movesOn(an).count()).toBeLessThan(4);

    proxy.comeUp();
    await movesOn(an).nth(3).waitFor();
    await waitForPieces(an, { filled: ['17'], empty: ['22'] });
    await seatOf(binh, 'Black').getByText('online').waitFor();
    await makeMove(an, '9-13');
    await movesOn(binh).nth(4).waitFor();

    // Her clock has stopped, so it must come to the server's own reading, an hour's error or not.
    const seconds = Math.floor((await first.getGame({ gameId })).clock.first.mainMs / 1_000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    await clockOf(an, 'Black').getByText(time, { exact: true }).waitFor();
    await clockOf(an, 'White')
      .getByText(/^9:\d\d$/)
      .waitFor();
    await Promise.all([an.context().close(), binh.context().close()]);
  });

  test('against the computer, a move shows at once, and can be refused or taken back', async () => {
    const player = await arena.guest({ nickname: 'An' });
    const page = await browser.open('/healthz', { as: player });
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    let isFirstMove = true;
    await page.routeWebSocket('**/v1/ws', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const frame = JSON.parse(text);
        if (frame.type !== 'move' || !isFirstMove) return server.send(text);
        isFirstMove = false;
        hold(() => server.send(JSON.stringify({ ...frame, move: 'a1-h8' })));
      });
    });
    // A first move has 30 s, unless one has been taken back.
    const settings = { variant: 'brazilian', level: 'easy', side: 'first' };
    const { gameId } = await player.createBotGame(settings);
    await player.move({ gameId, ply: 1, move: 'a3-b4' });
    await player.takeBack({ gameId, ply: 1 });
    await page.goto(`/game/${gameId}`);
    await seatOf(page, 'Black').getByText('Computer (easy)').waitFor();
    expect(await button(page, 'Take back').isDisabled()).toBe(true);

    await makeMove(page, 'c3-d4');
    const sendAsIllegal = await held;
    await heading(page, 'The computer is thinking…').waitFor();
    await waitForPieces(page, { filled: ['d4'], empty: ['c3'] });
    sendAsIllegal();
    await page.getByRole('alert').waitFor();
    await waitForPieces(page, { filled: ['c3'], empty: ['d4'] });

    await makeMove(page, 'g3-h4');
    await movesOn(page).nth(1).waitFor();
    await button(page, 'Previous move').click();
    await button(page, 'This is an earlier position. Back to the game').click();
    await waitForTurn(page);
    await button(page, 'Take back').click();
    await page.getByText('No moves yet').waitFor();
    await waitForPieces(page, { filled: ['g3'], empty: ['h4'] });
    await makeMove(page, 'e3-f4');
    await movesOn(page).nth(1).waitFor();
    await button(page, 'Previous move').click();
    await waitForPieces(page, { filled: ['f4', 'g3'], empty: ['h4'] });
    expect(await movesOn(page).first().textContent()).toBe('e3-f4');
    await page.context().close();
  });

  test('Cờ toán shows the score, the sums of a capture, and a draw that comes near', async () => {
    const table = await arena.startGame({ variant: 'co-toan' });
    const { gameId, first } = table;
    await play(table, ['a1-a2', 'a11-e7']);
    const page = await browser.open(`/game/${gameId}`, { as: first, viewport: SCREENS.phone });
    await makeMove(page, 'e1xe7');
    await button(page, 'e1xe7 5+0=5, 5−0=5').waitFor();
    await seatOf(page, 'Red').getByText('9 of 15 pts').waitFor();

    let game = await first.getGame({ gameId });
    async function slide() {
      const slides = game.legalMoves.filter((move) => move.includes('-'));
      game = await play(table, [slides[(game.ply * 7) % slides.length]], game.ply + 1);
    }
    while (game.drawCounter.pliesLeft > 21) await slide();
    await movesOn(page)
      .nth(game.ply - 1)
      .waitFor();
    expect(await page.getByText('Draw in').count()).toBe(0);
    await slide();
    await page.getByText('Draw in 20 half-moves without progress').waitFor();
    await expectOnOneScreen(page, [clockOf(page, 'Red'), button(page, 'Resign')]);
    await expectSound(page, 'game-co-toan');
    await page.context().close();
  });
}
