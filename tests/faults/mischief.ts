import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { waitUntil } from '@crownhead/launcher';

/** The environment of a process whose clock is wrong. It needs `useMischief`'s too. */
export const skewed = (skewMs) => ({ FAULT_SKEW_MS: String(skewMs) });

/** Cuts connections from inside the processes that are started with `env`. */
export function useMischief() {
  const env = { NODE_OPTIONS: `--import=${new URL('mischief.fixture.mjs', import.meta.url)}` };
  beforeAll(() => void (env.FAULT_ORDERS = mkdtempSync(join(tmpdir(), 'crownhead-orders-'))));
  afterAll(() => rmSync(env.FAULT_ORDERS, { recursive: true, force: true }));
  return {
    env,
    /** Resolves once a write that matches has been done by that server, and its reply lost. */
    async loseReply(address, { source: pattern }) {
      const file = join(env.FAULT_ORDERS, `${randomUUID()}.json`);
      const { port } = new URL(address.includes('//') ? address : `tcp://${address}`);
      writeFileSync(file, JSON.stringify({ port: Number(port), pattern }));
      await waitUntil(`a write like ${pattern}`, () => existsSync(`${file}.done`), 120_000);
    },
  };
}
