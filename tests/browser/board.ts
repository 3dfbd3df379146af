import { join } from 'node:path';
import { variants } from '@crownhead/rules';
import { makeMove, squareOn, waitForTurn } from './board.fixture.js';
import { expectSound } from './browser.fixture.js';

const cell = (page, name) => page.getByRole('gridcell', { name, exact: true });
const waitForMove = (page, move) => page.getByRole('button', { name: move }).waitFor();

async function centreOf(page, square) {
  const { x, y, width, height } = await squareOn(page, square).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse(page, from, to) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

async function dragByFinger(page, from, to) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  await touch('touchMove', end);
  await page.locator('[data-lifted]').waitFor();
  await touch('touchEnd');
}

/** Walks the focus to a square of Cờ toán, as Red sees the board. */
async function arrowTo(page, square) {
  const from = await page.evaluate('document.activeElement.dataset.square');
  const press = async (count, more, less) => {
    for (let left = Math.abs(count); left > 0; left--)
      await page.keyboard.press(count > 0 ? more : less);
  };
  await press(square.charCodeAt(0) - from.charCodeAt(0), 'ArrowRight', 'ArrowLeft');
  await press(square.slice(1) - from.slice(1), 'ArrowUp', 'ArrowDown');
}

export function board(arena, browser) {
  let first, second, page;

  beforeAll(async () => {
    [first, second] = await Promise.all(
      ['An', 'Bình'].map((nickname) => arena.guest({ nickname })),
    );
    page = await browser.open('/game/none/such', { as: first, hasTouch: true });
  });
  afterAll(() => page?.context().close());

  /** Opens a game after some moves, and gives a way to play the opponent's next one. */
  async function openGame(variant, line = [], side = 'first') {
    const { code } = await first.createInvite({ variant, side, timeControl: { kind: 'none' } });
    const { gameId } = await second.acceptInvite({ code });
    const movers = side === 'first' ? [first, second] : [second, first];
    const play = (ply, move) => movers[(ply - 1) % 2].move({ gameId, ply, move });
    for (const [index, move] of line.entries()) await play(index + 1, move);
    await page.goto(`/game/${gameId}`);
    await waitForTurn(page);

    async function reachPly(ply) {
      for await (const { data } of second.watch(gameId)) if (data.ply === ply) return data;
    }
    return { gameId, play, reachPly };
  }

  test('a Cờ toán capture shows its sum, and how that gives the distance', async () => {
    const { reachPly } = await openGame('co-toan', ['c1-c4', 'a11-a10', 'e1-c3', 'c11-c9']);
    await page.getByText('THÂN THIỆN – TRÍ TUỆ – SÁNG TẠO').first().waitFor();
    await page.getByText('Vũ Văn Bảy').first().waitFor();
    await cell(page, 'e2, Red 0').waitFor();
    expect(await squareOn(page, 'c3').locator('.dot').count()).toBe(5);
    expect(await squareOn(page, 'c9').textContent()).toBe('5×3=15');

    await cell(page, 'c3, Red 5, can move').tap();
    await page.getByText('5×3=15 (ends in 5), so count 5 squares past your 3, to c9.').waitFor();
    expect(await squareOn(page, 'c7').locator('[data-count]').getAttribute('data-count')).toBe('3');
    await expectSound(page, 'board-sum');
    await cell(page, 'c9, Blue 7, capture here, 5×3=15, last move').tap();
    expect(await reachPly(5)).toMatchObject({ move: 'c3xc9', sums: ['5×3=15'] });
    await cell(page, 'c9, Red 5, last move').waitFor();
  });

  test('a multiple capture is entered jump by jump, and can be given up half way', async () => {
    const line = ['9-13', '21-17', '5-9', '23-18', '10-14', '17x10'];
    const { reachPly } = await openGame('american', line);
    await squareOn(page, '12').click();
    await page.getByText('You must capture, with a marked piece.').waitFor();
    await cell(page, 'd2, Black man, must capture').click();
    await cell(page, 'f4, empty, capture here').click();
    await page.getByRole('gridcell', { name: 'e3, White man, jumped' }).waitFor();
    await cell(page, 'f4, Black man, can move').waitFor();
    await expectSound(page, 'board-jumping');

    await page.keyboard.press('Escape');
    await cell(page, 'd2, Black man, must capture').waitFor();
    await squareOn(page, '7').click();
    await makeMove(page, '7x14x23');
    expect(await reachPly(line.length + 1)).toMatchObject({ move: '7x14x23' });
    await waitForMove(page, 'd2xf4xd6');

    await page.getByLabel('Number the squares 1–32').check();
    await waitForMove(page, '7x14x23');
    await page.reload();
    await waitForMove(page, '7x14x23');
    await page.getByLabel('Number the squares 1–32').uncheck();
  });

  test('a piece is dragged by mouse or finger, only to where it may go, and a move slides', async () => {
    const { play, reachPly } = await openGame('brazilian');
    await dragByMouse(page, 'c3', 'e5');
    await page.getByRole('gridcell', { name: 'c3, White man', selected: true }).waitFor();
    await dragByMouse(page, 'e3', 'f4');
    expect(await reachPly(1)).toMatchObject({ move: 'e3-f4' });

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.evaluate(`{
      const { animate } = Element.prototype;
      window.slides = [];
      Element.prototype.animate = function (...how) {
        slides.push([this.parentNode.dataset.square, how[0][0].translate]);
        return animate.apply(this, how);
      };
    }`);
    await play(2, 'b6-a5');
    await waitForTurn(page);
    await dragByFinger(page, 'g3', 'h4');
    expect(await reachPly(3)).toMatchObject({ move: 'g3-h4' });
    await cell(page, 'h4, White man, last move').waitFor();
    expect(await page.evaluate('slides')).toEqual([['a5', '100% -100%']]);
    await page.emulateMedia({ reducedMotion: 'reduce' });
  });

  test('a whole game is played by keyboard alone', async () => {
    const { play, reachPly } = await openGame('co-toan');
    expect(await page.locator('[role=grid] [tabindex="0"]').count()).toBe(1);
    const isOnBoard = () => page.evaluate('"square" in document.activeElement.dataset');
    for (let tabs = 0; tabs < 30 && !(await isOnBoard()); tabs++) await page.keyboard.press('Tab');

    const turns = [
      ['g1', 'e3', 'a11-a10'],
      ['h1', 'e4', 'a10-a9'],
      ['e3', 'e10'],
    ];
    for (const [turn, [from, to, reply]] of turns.entries()) {
      await waitForTurn(page);
      await arrowTo(page, from);
      await page.keyboard.press('Enter');
      await arrowTo(page, to);
      await page.keyboard.press('Space');
      await reachPly(2 * turn + 1);
      if (reply) await play(2 * turn + 2, reply);
    }
    await page.getByText('The 0 was taken').first().waitFor();
  });

  test.each(variants.map(({ id }, index) => [id, index]))(
    'the board of %s has its squares in their places, and its pieces on them',
    async (id, index) => {
      const variant = variants[index];
      const start = variant.start(variant.defaultOptions);
      const [opening] = start.legalMoves();
      const isFar = index % 2 === 1;
      await openGame(id, isFar ? [opening] : [], isFar ? 'second' : 'first');

      const { columns, rows, squares } = variant.board;
      const taken = (isFar ? start.play(opening).position : start).pieces();
      const drawn = await page.locator('[role=grid]').evaluate((grid, columns) => {
        const { left, top, width } = grid.getBoundingClientRect();
        return [...grid.querySelectorAll('[data-square]')].map((square) => {
          const { x, y } = square.getBoundingClientRect();
          const place = [x - left, y - top].map((each) => Math.round((each * columns) / width));
          const colour = square.querySelector('[data-colour]')?.dataset.colour;
          return `${square.dataset.square} ${place} ${colour}`;
        });
      }, columns);
      const expected = squares.map(({ name, column, row }) => {
        const place = isFar ? [columns - 1 - column, row] : [column, rows - 1 - row];
        const side = taken.find(({ square }) => square === name)?.side;
        return `${name} ${place} ${variant.colours[side]}`;
      });
      expect(drawn.sort()).toEqual(expected.sort());

      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.locator('.board').screenshot({ path: join(folder, `board-${id}.png`) });
    },
  );
}
