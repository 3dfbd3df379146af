import { variants } from '@crownhead/rules';
import { offeredVariants, readSettings, requireSetting } from './settings.js';

test('by default a service listens on loopback, with rate limits on, and trusts no origin or proxy', () =>
  expect(readSettings({})).toMatchObject({
    CROWNHEAD_HOST: '127.0.0.1',
    CROWNHEAD_RATE_LIMITS: 'on',
    CROWNHEAD_CORS_ORIGINS: [],
    CROWNHEAD_TRUSTED_PROXIES: [],
    CROWNHEAD_GAME_URLS: ['http://127.0.0.1:4103'],
  }));

test('an empty variable is unset, and an unknown one is ignored', () =>
  expect(readSettings({ CROWNHEAD_PARTITIONS: '', DATABASE_URL: '', EDITOR: 'vi' })).toEqual(
    readSettings({}),
  ));

test.each([
  ['CROWNHEAD_PORT', '8080', 8080],
  ['KAFKA_BROKERS', 'one:9092, two:9092', ['one:9092', 'two:9092']],
  ['PUBLIC_URL', 'https://play.example/', 'https://play.example'],
  ['CROWNHEAD_CORS_ORIGINS', 'https://Play.Example:443/', ['https://play.example']],
  ['CROWNHEAD_TRUSTED_PROXIES', '10.0.0.0/8, ::1', ['10.0.0.0/8', '::1']],
  ['DATABASE_URL', 'postgresql:///games?host=/run', 'postgresql:///games?host=/run'],
])('%s=%s is read', (name, text, value) =>
  expect(readSettings({ [name]: text })[name]).toEqual(value),
);

test.each([
  ['CROWNHEAD_PORT', 'eighty'],
  ['CROWNHEAD_PORT', '65536'],
  ['CROWNHEAD_PARTITIONS', '2.5'],
  ['CROWNHEAD_RATE_LIMITS', 'false'],
  ['CROWNHEAD_VARIANTS_OFF', 'co-toan,chess'],
  ['CROWNHEAD_GAME_URLS', 'http://one:4103,two:4103'],
  ['PUBLIC_URL', 'https://example.org/draughts'],
  ['CROWNHEAD_CORS_ORIGINS', '*'],
  ['CROWNHEAD_CORS_ORIGINS', 'https://*.play.example'],
  ['CROWNHEAD_CORS_ORIGINS', 'https://play.example/board'],
  ['CROWNHEAD_TRUSTED_PROXIES', 'true'],
  ['KAFKA_BROKERS', 'kafka://one:9092'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/games'],
  ['REDIS_URL', 'http://:hunter2@cache'],
])('%s=%s is refused by its name, and its value is not shown', (name, text) => {
  const read = () => readSettings({ [name]: text });
  expect(read).toThrow(`${name}: `);
  expect(read).not.toThrow(text);
});

test('all faults are named at once', () =>
  expect(() => readSettings({ LOG_LEVEL: 'loud', CROWNHEAD_PORT: '0' })).toThrow(
    /LOG_LEVEL: .*; CROWNHEAD_PORT: /,
  ));

test('a setting that a service needs is asked for by name', () => {
  const settings = readSettings({ CROWNHEAD_KEYS: 'keys' });
  expect(requireSetting(settings, 'CROWNHEAD_KEYS')).toBe('keys');
  expect(() => requireSetting(settings, 'REDIS_URL')).toThrow('REDIS_URL must be set');
});

test('every variant is offered, unless it is switched off', () => {
  expect(offeredVariants(readSettings({}))).toEqual(variants);
  const offered = offeredVariants(readSettings({ CROWNHEAD_VARIANTS_OFF: 'co-toan, thai' }));
  expect(variants.filter((variant) => !offered.includes(variant)).map(({ id }) => id)).toEqual([
    'thai',
    'co-toan',
  ]);
});
