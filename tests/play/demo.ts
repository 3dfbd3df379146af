import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import { verifiedLog } from '../support/games.js';
import { startProxy } from '../support/proxy.js';

const COMMAND = fileURLToPath(new URL('../../tools/bin/crownhead.mjs', import.meta.url));

const runDemo = (url, variant) =>
  execaNode(COMMAND, ['demo', '--url', url, '--variant', variant], {
    reject: false,
    timeout: 50_000,
  });

export function demo(arena) {
  test.concurrent.each([
    ['american', /^ +w +w +w +w +\| +32 +31 +30 +29$|^ +b +b +b +b +\| +1 +2 +3 +4$/m],
    ['co-toan', /^ +r1 +r2 +r3 +r4 +r5 +r6 +r7 +r8 +r9 +\| +a1 .* i1$/m],
  ])('plays %s, and prints the board, every event and the result', async (variant, backRow) => {
    const { exitCode, stdout, stderr } = await runDemo(arena.system.url, variant);
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });

    const log = await verifiedLog(arena.connect(), /game (\S+) starts/.exec(stdout)[1]);
    expect(stdout).toMatch(backRow);
    for (const { hash, type } of log) expect(stdout).toContain(`${hash.slice(0, 8)}  ${type}`);
    expect(stdout).toContain(`(${log.at(-1).data.reason}) after`);
    expect(stdout.split('\n').at(-1)).toBe(
      `Verified: ${log.length} events, by replay and hash chain.`,
    );
  });

  test.concurrent('names the variants when it is given another', async () => {
    const { exitCode, stderr } = await runDemo(arena.system.url, 'chess');
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/^error: The server has no variant "chess", only .*american.*$/);
  });

  test.concurrent('says in one line that no server answers', async () => {
    const proxy = arena.closeLater(await startProxy(arena.system.url));
    proxy.goDown();
    expect(await runDemo(proxy.url, 'american')).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: `error: No server answers at ${proxy.url}. Run "npm start" first, or give --url.`,
    });
  });
}
