import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KeyRing } from './key-ring.js';
import { Keys } from './keys.js';

const DAY = 86_400_000;
const NOW = 1_000 * DAY;

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'crownhead-ring-'))));
afterEach(() => rmSync(folder, { recursive: true }));
const open = () => new KeyRing(new Keys(folder));

test('after a rotation elsewhere, the new key signs and the old one is published for a day', async () => {
  const ring = open();
  const [first] = await ring.published(NOW);
  const second = await open().rotate({}, NOW);
  expect((await ring.signing()).jwk).toEqual(second);
  expect(await ring.published(NOW + DAY - 1)).toEqual([first, second]);
  expect(await ring.published(NOW + DAY)).toEqual([second]);
});

test('a rotation deletes the keys that are out of use, or all old ones', async () => {
  const ring = open();
  await ring.signing();
  await ring.rotate({}, NOW);
  await ring.rotate({}, NOW + DAY);
  expect(readdirSync(folder)).toHaveLength(2);
  const last = await ring.rotate({ revokeOld: true }, NOW + DAY);
  expect(await ring.published(NOW + DAY)).toEqual([last]);
});

test('a rotation on a clock that went back still gives the key that signs', async () => {
  const ring = open();
  await ring.rotate({}, NOW);
  const later = await ring.rotate({}, NOW - DAY);
  expect((await ring.signing()).jwk).toEqual(later);
});
