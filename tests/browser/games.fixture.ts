export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const seatOf = (page, colour) => page.getByRole('region', { name: colour, exact: true });
export const clockOf = (page, colour) => page.getByRole('timer', { name: `${colour}’s clock` });
export const movesOn = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('button');

/** Waits until the board has a piece on each of `filled`, and none on any of `empty`. */
export async function waitForPieces(page, { filled = [], empty = [] }) {
  const piece = (square) => page.locator(`[data-square="${square}"] .board-piece`);
  for (const square of filled) await piece(square).waitFor();
  for (const square of empty) await piece(square).waitFor({ state: 'detached' });
}

export async function expectOnOneScreen(page, locators) {
  const { height } = page.viewportSize();
  await page.evaluate('scrollTo(0, 0)');
  for (const locator of locators) {
    const box = await locator.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  }
}
