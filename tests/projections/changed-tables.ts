import { Database } from '@crownhead/db';
import { rebuild } from '@crownhead/log';

const SHAPE = `
  SELECT (SELECT json_agg(t) FROM trial.counts t) AS rows,
    (SELECT json_agg(indexdef ORDER BY indexname) FROM pg_indexes WHERE schemaname = 'trial') AS indexes,
    (SELECT json_agg(policyname) FROM pg_policies WHERE schemaname = 'trial') AS policies`;

/** On a projection of its own, whose replay gives no rows. */
export function changedTables(arena) {
  let db;
  const run = async (statements) => (await db.pool.query(statements)).rows;

  beforeAll(() => void (db = new Database(arena.system.databaseUrl)));
  afterAll(() => db.close());
  beforeEach(() =>
    run(`CREATE SCHEMA trial; CREATE TABLE trial.outbox (topic text, partition int, records text);
      CREATE TABLE trial.counts (id int PRIMARY KEY); INSERT INTO trial.counts VALUES (1)`),
  );
  afterEach(() => run('DROP SCHEMA trial CASCADE'));

  test.each([
    ['column', 'ALTER TABLE trial.counts ADD extra int DEFAULT 7', 'changed meanwhile'],
    ['index', 'CREATE INDEX ON trial.counts (id DESC)', 'changed meanwhile'],
    ['policy', 'CREATE POLICY mine ON trial.counts USING (true)', 'policy mine'],
  ])('a new %s stops a rebuild that is under way, and is kept', async (_, change, message) => {
    let changed;
    const projection = {
      ...{ service: 'trial', tables: ['trial.counts'] },
      replay: () => ({ catchUp: async () => 0 }),
      settle: () => (changed ??= run(change).then(() => run(SHAPE))),
    };
    await expect(rebuild('trial', projection, { db })).rejects.toThrow(message);
    expect(await run(SHAPE)).toEqual(await changed);
    expect(await run("SELECT FROM pg_namespace WHERE nspname = 'rebuild_trial'")).toEqual([]);
  });
}
