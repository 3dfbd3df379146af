import { readFileSync } from 'node:fs';
import { downloads, exportedGame, exportedMove } from '@crownhead/contracts';
import { projectFile, runningDatabaseUrl } from '@crownhead/launcher';
import pg from 'pg';
import { asJson, crownhead, daysOf, RATED_ID, rowsOf, SHELVES } from './exports.fixture.js';

const MANUAL = readFileSync(projectFile('docs/exports.md'), 'utf8');
const DENIED = '42501';

/** The names in the first column of the table under a heading. */
function documented(heading) {
  const [table] = /^\|.*?\n\n/ms.exec(`${MANUAL.split(`# ${heading}\n`)[1]}\n`);
  return table
    .split('\n')
    .flatMap((row) => [...(row.split('|')[1] ?? '').matchAll(/`(\w+)`/g)].map(([, name]) => name));
}
const inSnakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const inViews = (names) => names.filter((name) => !name.endsWith('Nickname'));
const failureOf = (work) =>
  work.then(
    () => 'allowed',
    (error) => error.code,
  );

export function sql(arena) {
  test.concurrent(
    "the manual's columns and filters are the exports' and the views' own",
    async () => {
      expect(documented('Columns of games')).toEqual(Object.keys(exportedGame.shape));
      expect(documented('Columns of moves')).toEqual(Object.keys(exportedMove.shape));
      expect(documented('Parameters')).toEqual(Object.keys(downloads.exportMoves.input.shape));

      const views = await arena.query(`
      SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position) AS columns
      FROM information_schema.columns WHERE table_schema = 'reports' GROUP BY 1`);
      const columnsOf = (view) =>
        inViews(documented(`Columns of ${view.replace('all_', '').replace('_', ' ')}`)).map(
          inSnakeCase,
        );
      expect(
        Object.fromEntries(views.map(({ table_name, columns }) => [table_name, columns])),
      ).toEqual(Object.fromEntries(documented('Views').map((view) => [view, columnsOf(view)])));
    },
  );

  test.concurrent('the SQL login reads the views, and can do nothing else', async () => {
    const { dataDir, databaseUrl } = arena.system;
    // Where Postgres runs in a container, the data folder knows nothing of it.
    const env = runningDatabaseUrl(dataDir) ? {} : { DATABASE_URL: databaseUrl };
    const sqlLogin = (...args) => crownhead(['sql-login', `--data=${dataDir}`, ...args], env);
    async function connect(url) {
      const client = new pg.Client(url).on('error', () => {});
      await client.connect();
      arena.closeLater({ close: () => client.end() });
      return client;
    }
    const first = await sqlLogin();
    expect(first).toEqual({
      exit: 0,
      output: expect.stringMatching(/^postgres:\/\/reports_\w+:[0-9a-f]{48}@\S+$/),
    });
    const reader = await connect(first.output);
    await expectViews(reader);
    await expectConfined(reader);

    const second = await sqlLogin('--timeout=1');
    expect(await failureOf(connect(first.output))).toBe('28P01');
    await expect(reader.query('SELECT')).rejects.toThrow();

    const overstayer = await connect(second.output);
    await overstayer.query('SET statement_timeout = 0');
    expect(await failureOf(overstayer.query('SELECT pg_sleep(50) FROM games LIMIT 1'))).toBe(
      '57P01',
    );

    expect(await sqlLogin('--remove')).toEqual({
      exit: 0,
      output: 'The SQL login has been removed.',
    });
    expect(await failureOf(connect(second.output))).toBe('28P01');
  });

  async function expectViews(reader) {
    const read = async (query, values) => asJson((await reader.query(query, values)).rows);
    const asInView = (row) =>
      Object.fromEntries(
        inViews(Object.keys(row)).map((name) => [
          inSnakeCase(name),
          name === 'options' ? JSON.parse(row[name]) : row[name],
        ]),
      );
    for (const what of ['games', 'moves']) {
      const exported = await rowsOf(arena, what, { ...daysOf(SHELVES.many), limit: 1 });
      expect(await read(`SELECT * FROM ${what} WHERE game_id = $1`, [exported[0].gameId])).toEqual(
        exported.map(asInView),
      );
    }

    const kinds = (view) =>
      read(
        `SELECT bool_or(status = 'voided') AS voided, bool_or(mode = 'computer') AS computer FROM ${view}`,
      );
    expect(await kinds('all_games')).toEqual([{ voided: true, computer: true }]);
    expect(await kinds('games')).toEqual([{ voided: false, computer: false }]);
    const [{ game_id }] = await read(
      "SELECT game_id FROM all_games WHERE status = 'voided' AND plies > 0",
    );
    expect(await read('SELECT FROM moves WHERE game_id = $1', [game_id])).toEqual([]);
    expect(await read('SELECT FROM all_moves WHERE game_id = $1', [game_id])).not.toEqual([]);
    const changes =
      'SELECT side, rating_before, rating_after FROM rating_changes WHERE game_id = $1 ORDER BY side';
    expect(await read(changes, [RATED_ID])).toEqual([
      { side: 'first', rating_before: 1200, rating_after: 1216 },
      { side: 'second', rating_before: 1300, rating_after: 1284 },
    ]);
    expect(await failureOf(read('SELECT * FROM waits, all_rating_changes LIMIT 1'))).toBe(
      'allowed',
    );
  }

  async function expectConfined(reader) {
    // Any session may lift this, so it must not be what refuses.
    await reader.query('SET default_transaction_read_only = off');
    const tables = await arena.query(`
      SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
      WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
    const names = tables.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['auth.players', 'game.events', 'log.chunks']));
    const statements = [
      ...names.map((name) => `SELECT FROM ${name}`),
      'SELECT FROM pg_authid',
      'DELETE FROM waits',
      "UPDATE waits SET mode = 'quick'",
      "INSERT INTO waits (mode) VALUES ('quick')",
      'SELECT FROM waits FOR UPDATE',
      'DO $$ BEGIN LOCK waits; END $$',
      'CREATE TABLE reports.mine ()',
      'CREATE TABLE public.mine ()',
      'CREATE TEMPORARY TABLE mine ()',
      'CREATE SCHEMA mine',
      'CREATE ROLE mine',
      'SELECT lo_create(0)',
      "SELECT pg_logical_emit_message(false, 'mine', 'mine')",
      'SELECT pg_advisory_lock(1)',
      'SELECT pg_try_advisory_xact_lock_shared(1, 1)',
      'SET temp_file_limit = -1',
    ];
    const outcomes = {};
    for (const statement of statements)
      outcomes[statement] = await failureOf(reader.query(statement));
    expect(outcomes).toEqual(Object.fromEntries(statements.map((each) => [each, DENIED])));
  }
}
