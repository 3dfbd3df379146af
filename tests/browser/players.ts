import { findVariant } from '@crownhead/rules';
import { until } from '../audit/audit.fixture.js';
import { members, rankedPair } from '../insights/ranked.fixture.js';
import { idOf, pairUp } from '../matchmaking/queue.fixture.js';
import { moverOf } from '../support/games.js';
import { expectSound } from './browser.fixture.js';

const HTML_NAME = '<img src=x onerror=alert(1)><b>Lan</b>';

async function expectNameAsText(page, place) {
  await place.getByText(HTML_NAME).first().waitFor();
  expect(await page.locator('main img[src="x"], main b').count()).toBe(0);
}

export function players(arena, browser) {
  describe('live games', () => {
    const GAMES = [
      ['russian', 'Olga', 'Tâm'],
      ['pool', 'Marcus', 'Dee'],
      ['american', 'Nguyễn Thị Minh Khai ở Thành phố Huế', 'Sam'],
      ['international', 'Ton', 'Aïcha'],
      ['co-toan', 'Bảo', 'Hương'],
      ['brazilian', 'João', 'Luísa'],
      ['thai', HTML_NAME, 'Somchai'],
    ];

    /** A quick match, on a clock for which nobody else queues. */
    async function quickMatch([variant, ...nicknames]) {
      const clients = await Promise.all(nicknames.map((nickname) => arena.guest({ nickname })));
      const timeControl = { kind: 'fischer', mainMs: 1_020_000, incrementMs: 7_000 };
      const game = await pairUp(...clients, { variant, timeControl });
      const [first, second] =
        idOf(clients[0]) === game.players.first.id ? clients : clients.reverse();
      let position = findVariant(variant).start({});
      async function move() {
        const [ply, moves] = [position.ply + 1, position.legalMoves()];
        const move = moves[(5 * ply) % moves.length];
        position = position.play(move).position;
        await moverOf({ first, second }, ply).move({ gameId: game.id, ply, move });
      }
      for (let plies = 0; plies < 5; plies++) await move();
      return { id: game.id, move, resign: () => first.resign({ gameId: game.id }) };
    }

    test('are listed, on boards that follow the play', async () => {
      const games = await Promise.all(GAMES.map(quickMatch));
      const [thai, international] = [games[6], games[3]];
      const page = await browser.open('/watch');
      const linkTo = ({ id }) => page.locator(`main a[href="/game/${id}"]`);
      for (const game of games) await linkTo(game).waitFor();
      await expectNameAsText(page, linkTo(thai));
      await page.locator('main a [data-variant]').nth(5).waitFor();
      await expectSound(page, 'watch');

      await page.getByLabel('Game', { exact: true }).selectOption('thai');
      await linkTo(international).waitFor({ state: 'detached' });
      await linkTo(thai).getByText('Move 3').waitFor();
      expect(page.url()).toMatch(/\/watch\?variant=thai$/);

      await thai.move();
      await linkTo(thai).getByText('Move 4').waitFor();
      await Promise.all(games.map((game) => game.resign()));
      await page.context().close();
    });
  });

  describe('ratings', () => {
    const VARIANT = 'spanish';
    let lan, minh, chi, davi, rivals, page;

    beforeAll(async () => {
      [lan, minh, chi, davi] = await members(arena, HTML_NAME, 'Minh Anh', 'Chi', 'Davi Araújo');
      rivals = await rankedPair([lan, minh], VARIANT);
      const others = await rankedPair([chi, davi], VARIANT);
      await Promise.all([rivals.loseInTurn([1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0]), others.lose(1)]);
      for (const [client, games] of [
        [lan, 11],
        [chi, 1],
      ])
        await until(
          'the games to be rated, and listed as finished',
          () => {
            const player = { playerId: idOf(client) };
            return Promise.all([client.getRatings(player), client.listPlayerGames(player)]);
          },
          ([ratings, list]) =>
            ratings.items[0]?.games === games &&
            list.items.filter(({ status }) => status === 'finished').length === games,
        );
    });
    afterEach(() => page?.context().close());

    const ratingOf = async (client) =>
      (await client.getRatings({ playerId: idOf(client) })).items[0].rating;
    const rowOf = (name) => page.getByRole('row').filter({ hasText: name });

    test('a leaderboard shows places, the player’s own, and more on demand', async () => {
      page = await browser.open('about:blank', { as: davi });
      // Pages of two, so that four players are enough.
      await page.routeWebSocket('**/v1/ws', (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) => {
          const message = JSON.parse(text);
          server.send(
            message.type === 'getLeaderboard' ? JSON.stringify({ ...message, limit: 2 }) : text,
          );
        });
      });
      await page.goto(`/leaderboard/${VARIANT}`);
      const { items, own, total } = await davi.getLeaderboard({ variant: VARIANT });
      await page.getByText(`${own.rank} of ${total}`).waitFor();
      for (let shown = 2; shown < total; shown += 2) {
        expect(await page.getByRole('rowheader').count()).toBe(shown);
        await page.getByRole('button', { name: 'Show more' }).click();
        await page.getByRole('rowheader').nth(shown).waitFor();
      }
      expect(await page.getByRole('rowheader').locator('bdi').allTextContents()).toEqual(
        items.map(({ player }) => player.nickname),
      );
      expect(await page.getByRole('button', { name: 'Show more' }).count()).toBe(0);
      expect(await rowOf('Davi Araújo').getAttribute('aria-current')).toBe('true');
      expect(await rowOf('Davi Araújo').textContent()).toContain('1184? (provisional)');
      expect(await rowOf('Minh Anh').textContent()).toMatch(
        new RegExp(`${await ratingOf(minh)}11$`),
      );
      await expectNameAsText(page, page.getByRole('table'));
      await expectSound(page, 'leaderboard');

      await page.getByRole('link', { name: 'Minh Anh' }).click();
      await page.getByRole('heading', { name: 'Minh Anh' }).waitFor();
      await expectNameAsText(page, page.getByRole('listitem'));
    });

    test('a profile has a rating, its chart as text, and games from the player’s side', async () => {
      page = await browser.open(`/players/${idOf(lan)}`);
      await expectNameAsText(page, page.getByRole('heading', { level: 1 }));
      await page.getByRole('img', { name: 'Rating in Spanish draughts' }).waitFor();
      await page.getByText(`From 1200 to ${await ratingOf(lan)}.`).waitFor();

      const games = page.getByRole('listitem').getByRole('link');
      await page.getByRole('button', { name: 'Show more' }).click();
      await games.nth(10).waitFor();
      const results = (await games.allInnerTexts()).map((text) => text.split('\n')[0]);
      expect(results.join(' ')).toBe('Lost Won Won Won Lost Lost Won Won Lost Won Won');
      expect(await games.last().getAttribute('href')).toBe(`/game/${rivals.gameIds[0]}`);
      await expectSound(page, 'profile');

      await page.getByText('Show as a table').click();
      const oldest = await page.getByRole('row').last().getByRole('cell').allInnerTexts();
      expect(oldest.slice(1)).toEqual(['+16', '1216']);
      await page.getByLabel('Game', { exact: true }).selectOption('thai');
      await page.getByText('No games yet.').waitFor();
    });

    test('a visitor is asked to sign in, and told of erased and unknown players', async () => {
      const playerId = idOf(chi);
      await chi.eraseAccount({ playerId });
      page = await browser.open('/leaderboard', { locale: 'pt-BR' });
      expect(
        await page.getByRole('main').getByRole('link', { name: 'Entrar' }).getAttribute('href'),
      ).toBe('/sign-in?next=%2Fleaderboard%2Fbrazilian');
      await expectSound(page, 'leaderboard-closed');

      await page.goto(`/players/${playerId}`);
      await page.getByRole('heading', { name: 'Conta apagada' }).waitFor();
      await page.getByRole('link', { name: /Vitória.*Davi Araújo/ }).waitFor();
      await page.goto('/players/nobody');
      await page.getByRole('heading', { name: 'Este jogador não existe' }).waitFor();
    });
  });
}
