export const squareOn = (page, name) => page.locator(`[role=grid] [data-square="${name}"]`);

/** Waits until the page's player may move. Only then has the board a tab stop. */
export const waitForTurn = (page) => page.locator('[data-square][tabindex="0"]').waitFor();

/** Clicks a move's squares, named as the API names them, once its piece can move. */
export async function makeMove(page, move) {
  const squares = move.split(/[-x]/);
  await page.locator(`[data-square="${squares[0]}"].is-movable`).waitFor();
  for (const name of squares) await squareOn(page, name).click();
}
