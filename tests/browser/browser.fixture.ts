import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { waitUntil } from '@crownhead/launcher';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const SCREENS = { phone: { width: 375, height: 720 }, desk: { width: 1280, height: 800 } };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const PATIENCE_MS = 30_000;

function findChromium() {
  const found = NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);
  if (!found) throw new Error(`The browser tests need one of ${NAMES.join(', ')} on PATH.`);
  return found;
}

/**
 * Runs one Chromium for a spec file. Each `open` is a person with a browser of their own. A script
 * error, a breach of the content security policy or a request to another host fails the file.
 */
export function useBrowser(arena, { issuer }) {
  let browser;
  const faults = [];

  function watchForFaults(context) {
    const allowed = [arena.system.url, issuer, 'blob:'];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith('http://127.0.0.1:') && !allowed.some((own) => url.startsWith(own)))
        faults.push(`A request went to ${url}`);
    });
  }

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  });
  afterAll(async () => {
    await browser?.close();
    expect(faults).toEqual([]);
  });

  return {
    /**
     * `as` is a client whose session the browser has stored, and `url` another way to the server,
     * such as a proxy. Other options are those of Playwright's `newContext`.
     */
    async open(path = '/', { as = undefined, url = arena.system.url, ...options } = {}) {
      const localStorage = as
        ? [{ name: 'crownhead.session', value: JSON.stringify(as.session) }]
        : [];
      const context = await browser.newContext({
        baseURL: url,
        locale: 'en',
        viewport: SCREENS.desk,
        reducedMotion: 'reduce',
        storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      watchForFaults(context);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    },
  };
}

/** Playwright's own `waitForFunction` polls by `eval`, which the content security policy forbids. */
export const untilInPage = (page, what, expression) =>
  waitUntil(what, () => page.evaluate(expression), PATIENCE_MS);

async function seriousViolations(page) {
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

/**
 * Expects a page to fit a phone and a desk, and axe to find nothing serious on a light desk or a
 * dark phone. If SCREENSHOTS names a folder, it gets a picture of each screen in each scheme.
 */
export async function expectSound(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) mkdirSync(folder, { recursive: true });
  await untilInPage(page, `${name} to load`, '!document.querySelector("[aria-busy=true]")');
  await page.evaluate(axe.source);
  const original = page.viewportSize();
  const looks = [
    ...(folder
      ? [
          ['phone', 'light'],
          ['desk', 'dark'],
        ]
      : []),
    ['phone', 'dark', 'checked'],
    ['desk', 'light', 'checked'],
  ];
  for (const [screen, colorScheme, checked] of looks) {
    await page.setViewportSize(SCREENS[screen]);
    await page.emulateMedia({ colorScheme });
    const look = `${name}-${screen}-${colorScheme}`;
    // A chart takes its new size a frame or two later.
    await untilInPage(page, `${look} to fit`, 'document.documentElement.scrollWidth <= innerWidth');
    if (folder) await page.screenshot({ path: join(folder, `${look}.png`), fullPage: true });
    if (checked) expect([look, await seriousViolations(page)]).toEqual([look, []]);
  }
  await page.setViewportSize(original);
}
