import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyFile } from './verify-file.js';

const folder = mkdtempSync(join(tmpdir(), 'crownhead-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const jwk = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' });
const keys = saved('keys.json', `\ufeff${JSON.stringify({ keys: [{ ...jwk, kid: 'a' }] })}\r\n`);
const log = saved('game.log', '{}\n{}\n');

test.each([
  ['a missing log', join(folder, 'none'), keys, 'there is no file'],
  ['a folder', folder, keys, 'is a folder'],
  ['UTF-16', saved('wide.log', Buffer.from('\ufeff{}', 'utf16le')), keys, 'is not UTF-8'],
  ['a huge log', saved('huge.log', '\n'.repeat(2 ** 24 + 1)), keys, 'is over 16 MiB'],
  ['a log for the keys', log, log, 'is not JSON: give --key'],
  ['a key set with no key', log, saved('empty.json', '{"keys":[]}'), 'has no Ed25519 key'],
])('%s is an error that names the cause', (_, file, keyFile, cause) =>
  expect(verifyFile(file, keyFile)).rejects.toThrow(cause),
);
