import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFreePorts, runCommand, waitUntil } from '@crownhead/launcher';
import { run } from './production.fixture.js';

const WRONG = 'not-the-password';

function changedUrl(variable, { query = {}, ...parts }) {
  return (env) => {
    const url = Object.assign(new URL(env[variable]), parts);
    for (const [name, value] of Object.entries(query))
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    return { [variable]: url.href };
  };
}
const postgres = (change) => changedUrl('DATABASE_URL', change);
const redis = (change) => changedUrl('REDIS_URL', change);
const set = (variables) => () => variables;
const without = (...names) => set(Object.fromEntries(names.map((name) => [name, ''])));
const wrongPassword = { KAFKA_SASL_PASSWORD_FILE: '', KAFKA_SASL_PASSWORD: WRONG };
const noCertificate = (server) => without(`${server}_TLS_CERT_FILE`, `${server}_TLS_KEY_FILE`);

const MISTAKES = [
  ['a wrong password', 'the user and the password in DATABASE_URL', postgres({ password: WRONG })],
  [
    'no authority, even at `require`',
    'sslrootcert in DATABASE_URL',
    postgres({ query: { sslrootcert: '', sslmode: 'require' } }),
  ],
  ['another name', 'the host in DATABASE_URL', postgres({ hostname: 'localhost' })],
  [
    'no certificate',
    'sslcert and sslkey in DATABASE_URL',
    postgres({ query: { sslcert: '', sslkey: '' } }),
  ],
  ['no TLS', 'sslmode and the user in DATABASE_URL', postgres({ search: '' })],
  ['a wrong password', 'KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD', set(wrongPassword)],
  [
    'a wrong PLAIN password',
    'KAFKA_SASL_USERNAME',
    set({ ...wrongPassword, KAFKA_SASL_MECHANISM: 'PLAIN' }),
  ],
  ['no authority', 'KAFKA_TLS_CA_FILE', without('KAFKA_TLS_CA_FILE')],
  [
    'another name',
    'the hosts in KAFKA_BROKERS',
    (env) => ({ KAFKA_BROKERS: env.KAFKA_BROKERS.replaceAll('127.0.0.1', 'localhost') }),
  ],
  ['no certificate', 'KAFKA_TLS_CERT_FILE', noCertificate('KAFKA')],
  ['a wrong password', 'the user and the password in REDIS_URL', redis({ password: WRONG })],
  ['no authority', 'REDIS_TLS_CA_FILE', without('REDIS_TLS_CA_FILE')],
  ['another name', 'the host in REDIS_URL', redis({ hostname: 'localhost' })],
  ['no certificate', 'REDIS_TLS_CERT_FILE', noCertificate('REDIS')],
];

export function access(arena) {
  async function serve(service, change) {
    const { env } = arena.system;
    const CROWNHEAD_PORT = String(await findFreePorts());
    const command = runCommand(['serve', service], { ...env, ...change(env), CROWNHEAD_PORT });
    arena.closeLater({ close: () => command.stop() });
    return command;
  }
  const crownhead = (args, change) => run(args, { ...arena.system.env, ...change });

  test.concurrent.each(MISTAKES)(
    'with %s, a service stops and says to check %s',
    async (_, check, change) => {
      const command = await serve(check.includes('REDIS') ? 'gateway' : 'clock', change);
      expect(await command.exited).toBe(1);
      expect(command.output()).toContain(`cannot be used. Check ${check}`);
      const { env } = arena.system;
      const passwords = [env.DATABASE_URL, env.REDIS_URL].map((url) => new URL(url).password);
      for (const secret of [WRONG, ...passwords]) expect(command.output()).not.toContain(secret);
    },
  );

  test.concurrent(
    'a broker that only hangs up gets a warning that names the settings',
    async () => {
      const command = await serve(
        'clock',
        without('KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD_FILE'),
      );
      await waitUntil('the warning', () =>
        /If this lasts.*KAFKA_SASL_USERNAME/.test(command.output()),
      );
      await command.stop();
    },
  );

  test.concurrent('a command with a wrong password says so in one line', async () => {
    expect(await crownhead(['rebuild', 'clock'], wrongPassword)).toEqual({
      exit: 1,
      output: expect.stringMatching(/^error: Kafka cannot be used. Check KAFKA_SASL_USERNAME.*$/),
    });
  });

  test("the operator's commands and the services' other connections use TLS too", async () => {
    const { serversDir, url } = arena.system;
    const fromFile = { DATABASE_URL: '', DATABASE_URL_FILE: join(serversDir, 'database-url') };
    const outcomes = await Promise.all([
      crownhead(['rebuild', 'clock'], { KAFKA_SASL_MECHANISM: 'plain' }),
      crownhead(['dead-letters', 'list'], { KAFKA_SASL_MECHANISM: 'scram-sha-256' }),
      crownhead(['sql-login'], fromFile),
      crownhead(['backup', join(serversDir, 'backup')]),
      crownhead(['audit', 'verify', '--url', url]),
    ]);
    expect(outcomes.filter(({ exit }) => exit !== 0)).toEqual([]);
    const password = readFileSync(join(serversDir, 'kafka-password'), 'utf8').trim();
    expect(arena.system.logs()).not.toContain(password);
  });
}
