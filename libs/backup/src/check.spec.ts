import { randomBytes } from 'node:crypto';
import { createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readMigrations } from '@crownhead/db';
import { writeArchive } from './archive.js';
import { checkBackup } from './check.js';

const MIGRATIONS = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'crownhead-archive-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'backup.tar.gz');

const [{ name, checksum }] = await readMigrations(MIGRATIONS);
const MANIFEST = {
  ...{ format: 1, takenAt: '2030-01-01T00:00:00.000Z', migrations: [{ name, checksum }] },
  ...{ logId: 'embedded:1', gamePartitions: 4, tables: {}, sequences: {} },
};

async function written(changes = {}) {
  const files = {
    'manifest.json': JSON.stringify({ ...MANIFEST, ...changes }),
    'keys/session.secret': 'secret',
    'keys/../outside': 'no key',
    'tables/auth.players/00000001': `An ${randomBytes(2_000).toString('hex')}`,
  };
  const entries = Object.entries(files).map(([name, text]) => ({
    name,
    content: Buffer.from(text),
  }));
  await writeArchive(Readable.from(entries), createWriteStream(file));
  return readFileSync(file);
}

function check(bytes) {
  writeFileSync(file, bytes);
  return checkBackup(file, MIGRATIONS);
}

/** Gzip can spell a run of zeros in several ways, so a flipped bit may change nothing. */
function unpacksAlike(one, other) {
  try {
    return gunzipSync(one).equals(gunzipSync(other));
  } catch {
    return false;
  }
}

test('a whole file gives its manifest, and only keys that stay in their folder', async () => {
  const { manifest, keys } = await check(await written());
  expect(manifest).toEqual(MANIFEST);
  expect([...keys].map(([key, content]) => `${key} ${content}`)).toEqual(['session.secret secret']);
});

test('it is refused wherever it is cut short', async () => {
  const bytes = await written();
  for (let length = bytes.length - 1; length >= 0; length -= 37)
    await expect(check(bytes.subarray(0, length))).rejects.toThrow('cut short');
});

test('it is refused with a changed byte, even if it is packed again', async () => {
  const bytes = await written();
  const repacked = gzipSync(gunzipSync(bytes).toString().replace('An ', 'Al '));
  await expect(check(repacked)).rejects.toThrow('its checksum does not match');
  const damaged = [];
  for (let at = 40; at < bytes.length; at += 101) {
    const flipped = bytes.with(at, bytes[at] ^ 1);
    if (!unpacksAlike(flipped, bytes)) damaged.push(flipped);
  }
  expect(damaged.length).toBeGreaterThan(15);
  for (const each of damaged) await expect(check(each)).rejects.toThrow('altered');
});

test.each([
  [{ format: 2 }, 'newer version of Crownhead (format 2)'],
  [
    {
      migrations: [
        { name, checksum },
        { name: 'next', checksum },
      ],
    },
    'newer version of Crownhead (migration "next")',
  ],
  [{ tables: 'all' }, 'no valid manifest.json'],
])('a manifest with %j is refused', async (changes, message) => {
  await expect(check(await written(changes))).rejects.toThrow(message);
});

test('other files are no backups', async () => {
  for (const bytes of ['', 'text', gzipSync('text'), gzipSync(Buffer.alloc(1_024))])
    await expect(check(bytes)).rejects.toThrow('no backup');
  await expect(checkBackup(folder, MIGRATIONS)).rejects.toThrow('There is no file');
});

test('a full disk, or a source that fails, fails the writing', async () => {
  async function* parts(count) {
    while (count-- > 0) yield { name: 'part', content: randomBytes(100_000) };
    throw new Error('The source is lost');
  }
  const full = new Writable({ write: (_, __, done) => done(new Error('The disk is full')) });
  await expect(writeArchive(parts(1_000), full)).rejects.toThrow('The disk is full');
  await expect(writeArchive(parts(2), createWriteStream(file))).rejects.toThrow('source is lost');
});
