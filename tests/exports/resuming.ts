import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { runCommand, waitUntil } from '@crownhead/launcher';
import pg from 'pg';
// eslint-disable-next-line @nx/enforce-module-boundaries -- it runs the service's own SQL
import { PRESENT } from '../../services/analytics/src/exports/watermark.js';
import { bearing } from '../accounts/accounts.fixture.js';
import {
  asJson,
  crownhead,
  daysOf,
  download,
  duck,
  idOn,
  parseLines,
  rate,
  rowsOf,
  SHELVES,
  startShortProxy,
} from './exports.fixture.js';

const some = daysOf(SHELVES.some);
const idsIn = (rows) => rows.map(({ gameId }) => gameId);

export function resuming(arena, file) {
  const exportCommand = (what, output, url) => [
    ...['export', what, `--output=${output}`, `--from=${some.from}`, `--to=${some.to}`],
    ...[`--url=${url}`, '--json'],
  ];

  test.concurrent(
    'parts, each after the last game of the one before, hold every game once',
    async () => {
      const ids = [];
      for (let part; part?.length !== 0; ids.push(...idsIn(part)))
        part = await rowsOf(arena, 'games', {
          ...daysOf(SHELVES.many),
          limit: 2_100,
          ...(part && { after: ids.at(-1) }),
        });
      expect(ids).toEqual(
        Array.from({ length: SHELVES.many.games }, (_, index) => idOn(SHELVES.many, index + 1)),
      );
    },
  );

  test.concurrent.each([
    ['games', 'exportGames', 'csv'],
    ['games', 'exportGames', 'pdn'],
    ['moves', 'exportMoves', 'ndjson'],
  ])('the client goes on with %s (%s) as %s after a cut', async (what, method, format) => {
    const proxy = await startShortProxy(arena, 10_101);
    const client = bearing(arena, arena.operatorToken, { url: proxy.url });
    const chunks = [];
    for await (const chunk of (await client[method]({ ...some, format })).body)
      if (chunks.push(chunk) === 1) proxy.cut();
    const whole = await download(arena, what, { ...some, format });
    expect(Buffer.concat(chunks).equals(whole.bytes)).toBe(true);
  });

  test.concurrent(
    'the command goes on after it was killed, and leaves the old file until then',
    async () => {
      const { url } = await startShortProxy(arena, 10_101);
      const output = file('resumed.csv');
      const args = [...exportCommand('moves', output, url), `--data=${arena.system.dataDir}`];
      writeFileSync(output, 'the last export');
      const killed = runCommand(args);
      const note = `${output}.crownhead-partial/progress.json`;
      await waitUntil(
        'some progress',
        () => statSync(note, { throwIfNoEntry: false })?.size > 0,
        50_000,
      );
      await killed.stop('SIGKILL');
      expect(readFileSync(output, 'utf8')).toBe('the last export');
      const { watermark } = JSON.parse(readFileSync(note, 'utf8'));

      const again = await crownhead(args);
      expect(again).toEqual({ exit: 0, output: expect.stringContaining('Going on from') });
      expect(again.output).toContain(`"watermark":"${watermark}"`);
      const whole = await download(arena, 'moves', { ...some, format: 'csv' });
      expect(readFileSync(output).equals(whole.bytes)).toBe(true);
      expect(existsSync(`${output}.crownhead-partial`)).toBe(false);
    },
  );

  test.concurrent(
    'the command finishes a Parquet file that broke off, given only a token',
    async () => {
      const { url } = await startShortProxy(arena, 1_500, { ends: true });
      const output = file('resumed.parquet');
      const run = await crownhead(exportCommand('games', output, url), {
        CROWNHEAD_TOKEN: arena.operatorToken,
      });
      expect(run).toEqual({ exit: 0, output: expect.stringContaining('broke off') });
      expect(JSON.stringify(asJson(await duck(`FROM '${output}'`)))).toBe(
        JSON.stringify(await rowsOf(arena, 'games', some)),
      );
    },
  );

  test.concurrent(
    'a watermark misses no change, however old its time and late its commit',
    async () => {
      const shelf = SHELVES.changing;
      const since = async (changedSince) => {
        const { text, watermark } = await download(arena, 'games', {
          ...daysOf(shelf),
          ...(changedSince && { changedSince }),
        });
        return { rows: parseLines(text), watermark };
      };
      let last = await since();
      await waitUntil(
        'the changes to run out',
        async () => (last = await since(last.watermark)).rows.length === 0,
      );

      // One partition's commit begins before the export, and ends after another's and after the export.
      const voiding = "UPDATE analytics.games SET status = 'voided' WHERE id = $1";
      const slow = new pg.Client(arena.system.databaseUrl);
      await slow.connect();
      try {
        await slow.query('BEGIN');
        await slow.query(voiding, [idOn(shelf, 1)]);
        await arena.query(voiding, [idOn(shelf, 2)]);
        last = await since(last.watermark);
        expect(last.rows).toMatchObject([{ gameId: idOn(shelf, 2), status: 'voided' }]);
        await slow.query('COMMIT');
      } finally {
        await slow.end();
      }
      await rate(arena, idOn(shelf, 3));
      expect((await since(last.watermark)).rows).toMatchObject([
        { gameId: idOn(shelf, 1), status: 'voided' },
        { gameId: idOn(shelf, 2) },
        { gameId: idOn(shelf, 3), firstRatingAfter: 1216, secondRatingBefore: 1300 },
      ]);

      const ofOtherTables = last.watermark.replace(/^w./, (start) =>
        start === 'w0' ? 'w1' : 'w0',
      );
      expect((await since(ofOtherTables)).rows).toHaveLength(shelf.games);
    },
  );

  test.concurrent('a promoted replica is another source of watermarks', async () => {
    const database = new pg.Client(arena.system.databaseUrl);
    await database.connect();
    const source = async () => (await database.query(PRESENT.text)).rows[0].source;
    try {
      const before = await source();
      // The next timeline is all that tells a promoted replica from the server that it followed.
      await database.query(`
        BEGIN; CREATE SCHEMA promoted; SET LOCAL search_path = promoted, pg_catalog`);
      expect(await source()).toBe(before);
      await database.query(`
        CREATE FUNCTION pg_control_checkpoint() RETURNS TABLE (timeline_id int)
        AS 'SELECT timeline_id + 1 FROM pg_catalog.pg_control_checkpoint()' LANGUAGE sql`);
      expect(await source()).not.toBe(before);
    } finally {
      await database.end();
    }
  });
}
