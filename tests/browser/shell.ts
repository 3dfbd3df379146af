import { expectSound } from './browser.fixture.js';

const MOST_BYTES = 150_000;

export function shell(arena, browser) {
  test(`a game's page loads under ${MOST_BYTES} bytes, gzipped`, async () => {
    const { gameId, first } = await arena.startGame({ variant: 'co-toan' });
    const page = await browser.open(`/game/${gameId}`, { as: first });
    await page.locator('[data-square]').first().waitFor();
    const sizes = await page.evaluate(
      'performance.getEntries().flatMap((entry) => entry.transferSize ?? [])',
    );
    const total = sizes.reduce((sum, size) => sum + size);
    process.stdout.write(`A game's page loads ${total} bytes in ${sizes.length} requests.\n`);
    // The typed client alone is over this, so the scripts were counted, and came from no cache.
    expect(total).toBeGreaterThan(30_000);
    expect(total).toBeLessThan(MOST_BYTES);
    await page.context().close();
  });

  test.each([
    ['vi-VN', 'vi', 'Chơi'],
    ['pt-BR', 'pt', 'Jogar'],
    ['de-DE', 'en', 'Play'],
  ])('a browser in %s gets %s', async (locale, code, play) => {
    const page = await browser.open('/game/none/such', { locale });
    await page.getByRole('navigation').getByRole('link', { name: play, exact: true }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe(code);
    await page.context().close();
  });

  test('a chosen language shows at once, and outlasts a reload', async () => {
    const page = await browser.open('/game/none/such');
    await expectSound(page, 'not-found');
    await page.getByLabel('Language').selectOption('vi');
    await page.getByRole('heading', { name: 'Không có trang này' }).waitFor();
    await page.reload();
    expect(await page.getByRole('heading').textContent()).toBe('Không có trang này');
    await page.context().close();
  });
}
