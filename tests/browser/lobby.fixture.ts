export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();

export const storedSession = (page) =>
  page.evaluate('JSON.parse(localStorage.getItem("crownhead.session"))');

/** Waits for a game's page, and gives the game's id. */
export async function gameOn(page) {
  await page.waitForURL('**/game/*');
  return new URL(page.url()).pathname.split('/').at(-1);
}

/** Presses a dangerous button, and the same in the dialog that asks. */
export async function confirm(page, name, warning) {
  await button(page, name).click();
  const dialog = page.getByRole('dialog', { name });
  expect(await dialog.textContent()).toContain(warning);
  await button(dialog, name).click();
}

/** Makes the page's person this account at the provider. */
export const beAtProvider = (page, account) =>
  page.route(
    ({ pathname, searchParams }) => pathname === '/auth' && !searchParams.has('login_hint'),
    (route) => {
      const location = `${route.request().url()}&login_hint=${account}`;
      return route.fulfill({ status: 302, headers: { location } });
    },
  );

/** Answers `beginSignIn` as a server with no sign-in does, on the page's later sockets. */
export const refuseSignIn = (page) =>
  page.routeWebSocket('**/v1/ws', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { id, type } = JSON.parse(text);
      if (type !== 'beginSignIn') return server.send(text);
      socket.send(JSON.stringify({ type: 'error', id, code: 'sign_in_off', message: 'Off.' }));
    });
  });

export const closeAll = (...pages) => Promise.all(pages.map((page) => page.context().close()));
