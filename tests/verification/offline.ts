import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import {
  bodiesOf,
  newSigner,
  playedGame,
  rewritten,
  verifyCommand,
} from './verification.fixture.js';

export function offline(arena) {
  let folder, gameId, log, keys;
  const saved = (name, contents) => (
    writeFileSync(join(folder, name), contents),
    join(folder, name)
  );
  const read = async (path) => (await fetch(arena.system.url + path)).text();

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'crownhead-logs-'));
    ({ gameId } = await playedGame(arena));
    await arena.operator().voidGame({ gameId, reason: 'mistake' });
    log = await read(`/v1/games/${gameId}/log`);
    keys = saved('keys.json', await read('/v1/audit/keys'));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("a log is the journal's rows and one signature, over the void", async () => {
    const lines = log.split('\n');
    expect(lines.slice(0, -2)).toEqual(await bodiesOf(arena, gameId));
    expect(lines.at(-1)).toBe('');
    expect(JSON.parse(lines.at(-2)).signature).toMatchObject({ gameId, seq: 9 });
  });

  test('anyone gets the same log and keys on every face, but no log of a game in play', async () => {
    const live = await arena.startGame();
    for (const face of FACES) {
      const client = arena.connect({ face });
      expect(await client.getGameLog({ gameId })).toBe(log);
      expect(await client.listAuditKeys()).toEqual(JSON.parse(await read('/v1/audit/keys')));
      const refusals = [live.gameId, 'g0-0000000000000000', 'x'].map((gameId) =>
        outcomeOf(client.getGameLog({ gameId })),
      );
      expect(await Promise.all(refusals)).toEqual([
        'game_in_play',
        'game_not_found',
        'game_not_found',
      ]);
    }
    await live.first.resign({ gameId: live.gameId });
  });

  test.concurrent(
    'the command verifies a log saved on Windows, and never loads NestJS',
    async () => {
      const file = saved('windows.log', `\ufeff${log.trim().replaceAll('\n', '\r\n')}`);
      const { exit, output } = await verifyCommand([file, '--key', keys], { NODE_DEBUG: 'esm' });
      expect(exit).toBe(0);
      expect(output.includes(`Verified: game ${gameId}, 9 events, voided`)).toBe(true);
      expect(['node_modules/zod', '@nestjs'].map((name) => output.includes(name))).toEqual([
        true,
        false,
      ]);
    },
  );

  test.concurrent('the command fails a log without its void, and names the seq', async () => {
    const file = saved('cut.log', log.split('\n').toSpliced(8, 1).join('\n'));
    expect(await verifyCommand([file, '--key', keys])).toEqual({
      exit: 1,
      output: expect.stringMatching(/^Fails at seq 9: It is missing/),
    });
  });

  test.concurrent('the command fails a log with recomputed hashes, on the signature', async () => {
    const lines = log.trim().split('\n');
    const file = saved(
      'forged.log',
      [...rewritten(lines.slice(0, -1), 3), lines.at(-1)].join('\n'),
    );
    const { exit, output } = await verifyCommand([file, '--key', keys, '--json']);
    expect([exit, JSON.parse(output)]).toEqual([
      1,
      {
        ok: false,
        faults: [{ seq: 9, message: expect.stringContaining('signature does not match') }],
      },
    ]);
  });

  test.concurrent("the command fails a true log against somebody else's keys", async () => {
    const others = saved('others.json', JSON.stringify({ keys: [newSigner('other').jwk] }));
    expect(await verifyCommand([saved('true.log', log), '--key', others])).toEqual({
      exit: 1,
      output: expect.stringContaining('not a trusted key'),
    });
  });
}
