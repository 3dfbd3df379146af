import { createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Keys } from './keys.js';

let root, folder;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'crownhead-keys-'));
  folder = join(root, 'keys');
});
afterEach(() => rmSync(root, { recursive: true }));

test('a secret is made once, for one purpose and one installation', () => {
  const secret = new Keys(folder).secret('service');
  expect(new Keys(folder).secret('service')).toBe(secret);
  expect(new Keys(folder).secret('session')).not.toBe(secret);
  expect(new Keys(root).secret('service')).not.toBe(secret);
});

test('only the owner can read what is made, and no draft is left', async () => {
  await new Keys(folder).signingKey('token');
  expect(readdirSync(folder)).toEqual(['token.pem']);
  expect([folder, join(folder, 'token.pem')].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
});

test('an operator’s secret may end in a line break', () => {
  writeFileSync(join(root, 'service.secret'), `${'s'.repeat(32)}\r\n`);
  expect(new Keys(root).secret('service')).toBe('s'.repeat(32));
});

test('a short secret is refused by name', () => {
  writeFileSync(join(root, 'service.secret'), 's'.repeat(31));
  expect(() => new Keys(root).secret('service')).toThrow(`service.secret in ${root} is under 32`);
});

test.each([
  ['is damaged', '-----BEGIN PRIVATE KEY-----'],
  [
    'is of another kind',
    generateKeyPairSync('x25519').privateKey.export({ type: 'pkcs8', format: 'pem' }),
  ],
])('a key that %s is refused by name', async (_, pem) => {
  writeFileSync(join(root, 'token.pem'), pem);
  await expect(new Keys(root).signingKey('token')).rejects.toThrow(`token.pem in ${root} is not`);
});

test('the published key holds nothing private, and checks signatures after a restart', async () => {
  const { privateKey } = await new Keys(folder).signingKey('journal');
  const { jwk } = await new Keys(folder).signingKey('journal');
  expect(Object.keys(jwk).toSorted()).toEqual(['alg', 'crv', 'kid', 'kty', 'use', 'x']);
  const hash = Buffer.from('a last hash');
  const publicKey = createPublicKey({ key: jwk, format: 'jwk' });
  expect(verify(null, hash, publicKey, sign(null, hash, privateKey))).toBe(true);
  expect((await new Keys(folder).signingKey('token')).jwk.kid).not.toBe(jwk.kid);
});

test('keys made beforehand are all that services need, and making them again changes nothing', async () => {
  await new Keys(folder).makeMissing();
  const files = readdirSync(folder);
  const given = new Keys(folder, { mayMake: false });
  const { jwk } = await given.signingKey('journal');
  await given.makeMissing();
  expect(files.toSorted()).toEqual(
    [
      `journal.${jwk.kid}.json`,
      'journal.pem',
      'service.secret',
      'session.secret',
      'token.pem',
    ].sort(),
  );
});

test('a key that may not or cannot be made is an error that says what to do', () => {
  expect(() => new Keys(folder, { mayMake: false }).secret('service')).toThrow(
    /service.secret is missing .* CROWNHEAD_MAKE_KEYS is off.*crownhead keys create/,
  );
  expect(readdirSync(root)).toEqual([]);
  writeFileSync(folder, '');
  expect(() => new Keys(folder).secret('service')).toThrow('cannot be made there (EEXIST)');
});
