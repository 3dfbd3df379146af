import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateKeyPairSync } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { kafkaSettings } from './settings-servers.js';
import { readSettings, SETTING_NAMES, settingsWarnings } from './settings.js';

const dir = mkdtempSync(join(tmpdir(), 'crownhead-'));
afterAll(() => rmSync(dir, { recursive: true }));

function file(name, text) {
  writeFileSync(join(dir, name), text);
  return join(dir, name);
}
const certificate = file('certificate', rootCertificates[0]);
const key = file(
  'key',
  generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }),
);
const [text, blank, absent] = [file('text', 'hunter2'), file('blank', '\n'), join(dir, 'hunter2')];
const KAFKA = { KAFKA_BROKERS: 'kafka:9093' };
const LOGIN = { ...KAFKA, KAFKA_SASL_USERNAME: 'me', KAFKA_SASL_PASSWORD: 'hunter2' };

test.each([
  ['KAFKA_SASL_PASSWORD: must be set', { ...KAFKA, KAFKA_SASL_USERNAME: 'me' }],
  ['KAFKA_SASL_USERNAME: must be set', { ...KAFKA, KAFKA_SASL_PASSWORD_FILE: text }],
  ['KAFKA_SASL_MECHANISM: ', { ...LOGIN, KAFKA_SASL_MECHANISM: 'hunter2' }],
  ['KAFKA_BROKERS: must be set', { KAFKA_TLS: 'on' }],
  ['KAFKA_TLS_KEY_FILE: must be set', { ...KAFKA, KAFKA_TLS_CERT_FILE: certificate }],
  [
    'KAFKA_TLS_KEY_FILE: is not the key',
    { ...KAFKA, KAFKA_TLS_CERT_FILE: certificate, KAFKA_TLS_KEY_FILE: key },
  ],
  [
    'KAFKA_TLS_CA_FILE: cannot be set while',
    { ...KAFKA, KAFKA_TLS: 'off', KAFKA_TLS_CA_FILE: certificate },
  ],
  ['KAFKA_TLS_CA_FILE: cannot be read (ENOENT)', { ...KAFKA, KAFKA_TLS_CA_FILE: absent }],
  ['KAFKA_TLS_CA_FILE: must hold PEM', { ...KAFKA, KAFKA_TLS_CA_FILE: text }],
  [
    'REDIS_TLS_CA_FILE: needs a REDIS_URL',
    { REDIS_URL: 'redis://:hunter2@cache', REDIS_TLS_CA_FILE: certificate },
  ],
  [
    'DATABASE_URL: its sslrootcert cannot be read',
    { DATABASE_URL: `postgres://db?sslrootcert=${absent}` },
  ],
  ['DATABASE_URL: its sslmode is unknown', { DATABASE_URL: 'postgres://db?sslmode=hunter2' }],
  ['DATABASE_URL: must start with', { DATABASE_URL_FILE: text }],
  [
    'DATABASE_URL_FILE: cannot be set together',
    { DATABASE_URL: 'postgres://db', DATABASE_URL_FILE: text },
  ],
  ['REDIS_URL_FILE: must hold a value', { REDIS_URL_FILE: blank }],
  ['REDIS_URL_FILE: cannot be read (EISDIR)', { REDIS_URL_FILE: dir }],
  ['CROWNHEAD_METRICS_PORT: must differ', { CROWNHEAD_PORT: '80', CROWNHEAD_METRICS_PORT: '80' }],
])('%s', (fault, env) => {
  expect(() => readSettings(env)).toThrow(fault);
  expect(() => readSettings(env)).not.toThrow('hunter2');
});

test('what a service lacks is named together with what is wrong', () => {
  const env = { LOG_LEVEL: 'loud', GOOGLE_CLIENT_ID: 'id', REDIS_URL_FILE: absent };
  expect(() => readSettings(env, { name: 'auth', needs: { storage: true, live: false } })).toThrow(
    /^REDIS_URL_FILE: .*; LOG_LEVEL: .*; GOOGLE_CLIENT_SECRET: .*; DATABASE_URL: .*; KAFKA_BROKERS: /,
  );
});

test("a gateway needs only Redis, and not the sign-in's secret", () => {
  const gateway = { name: 'gateway', needs: { storage: false, live: true } };
  const env = { GOOGLE_CLIENT_ID: 'id' };
  expect(() => readSettings(env, gateway)).toThrow(
    /^REDIS_URL: must be set for the gateway service$/,
  );
  expect(readSettings({ ...env, REDIS_URL: 'redis://cache' }, gateway)).toMatchObject(env);
});

test("a secret's file may have a byte order mark and a line ending", () =>
  expect(readSettings({ REDIS_URL_FILE: file('saved', '\ufeffredis://cache\r\n') }).REDIS_URL).toBe(
    'redis://cache',
  ));

test.each([
  [KAFKA, false],
  [{ ...KAFKA, KAFKA_TLS: 'on' }, true],
  [{ ...KAFKA, KAFKA_TLS_CA_FILE: certificate }, true],
  [LOGIN, true],
  [{ ...LOGIN, KAFKA_TLS: 'off' }, false],
])(
  'Kafka is reached over TLS if it has a password or a certificate, unless that is off: %#',
  (env, encrypts) => expect(kafkaSettings(readSettings(env)).tls !== undefined).toBe(encrypts),
);

test("a misspelt name gets a warning, and other programs' names do not", () => {
  const env = {
    CROWNHEAD_PARTITION: '8',
    KAFKA_TLS_CA: text,
    CROWNHEAD_TOKEN: 'x',
    KAFKA_HOME: '/',
    ...LOGIN,
  };
  expect(settingsWarnings(env).map((warning) => warning.split(' ')[0])).toEqual([
    'CROWNHEAD_PARTITION',
    'KAFKA_TLS_CA',
  ]);
});

test("the manual's tables have every setting, and no other", () => {
  const manual = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
  const firstCells = manual.match(/^\| `[^|]+/gm).join();
  expect(firstCells.match(/[A-Z][A-Z_]+/g).sort()).toEqual(SETTING_NAMES.toSorted());
});
