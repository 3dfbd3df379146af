import { Database, sql } from '@crownhead/db';
import { until } from './storage.fixture.js';

export function connections(storage) {
  const open = (parts) =>
    storage.closing(new Database(Object.assign(new URL(storage.servers.databaseUrl), parts).href));

  test('commits are synced, whatever the database or its address says', async () => {
    const { url } = await storage.emptyDatabase();
    const { pathname } = new URL(url);
    await storage.query(`ALTER DATABASE ${pathname.slice(1)} SET synchronous_commit = off`);
    const settings = sql`
      SELECT current_setting('synchronous_commit') AS sync, current_setting('work_mem') AS memory`;

    expect(await open({ pathname }).query(settings)).toMatchObject([{ sync: 'on' }]);
    const search = '?options=-c%20work_mem%3D7MB';
    expect(await open({ pathname, search }).query(settings)).toEqual([
      { sync: 'on', memory: '7MB' },
    ]);
  });

  test('losing idle and checked-out connections harms nothing else', async () => {
    const db = open({ search: '?application_name=doomed' });
    const checkedOut = await db.pool.connect();
    const answer = sql`SELECT ${42}::int AS answer`;
    await db.query(answer);
    const ended = new Promise((resolve) => checkedOut.once('end', resolve));
    await storage.query(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'doomed'",
    );
    await ended;
    await expect(db.query(answer, checkedOut)).rejects.toThrow('not queryable');
    checkedOut.release(true);

    await until('the pool to notice', () => db.pool.totalCount === 0);
    expect(await db.query(answer)).toEqual([{ answer: 42 }]);
  });
}
