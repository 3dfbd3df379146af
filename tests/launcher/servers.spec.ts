import { serverAnswers } from '@crownhead/launcher';
import pg from 'pg';
import { mode, startServers, type Servers } from '../support/servers.js';

let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
});
afterAll(() => servers?.stop());

function withWrongPassword(address: string) {
  return Object.assign(new URL(address), { password: 'wrong' }).href;
}

test('Postgres syncs its commits and knows Unicode', async () => {
  const client = new pg.Client(servers.databaseUrl);
  await client.connect();
  const { rows } = await client
    .query(
      `SELECT current_setting('fsync') AS fsync, current_setting('synchronous_commit') AS commits,
              lower('CỜ') AS lower`,
    )
    .finally(() => client.end());
  expect(rows).toEqual([{ fsync: 'on', commits: 'on', lower: 'cờ' }]);
});

test('Postgres needs its password', async () => {
  expect(await serverAnswers('postgres', withWrongPassword(servers.databaseUrl))).toBe(false);
});

if (mode === 'cluster') {
  test('Redis needs its password', async () => {
    expect(await serverAnswers('redis', servers.redisUrl!)).toBe(true);
    expect(await serverAnswers('redis', withWrongPassword(servers.redisUrl!))).toBe(false);
  });

  test('Kafka lists a broker', async () => {
    expect(await serverAnswers('kafka', servers.kafkaBrokers!.join())).toBe(true);
  });
}
