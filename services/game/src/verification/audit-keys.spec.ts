import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Logger } from '@nestjs/common';
// eslint-disable-next-line @nx/enforce-module-boundaries -- Jest cannot load all of the library
import { Keys } from '../../../../libs/service/src/keys.js';
import { AuditKeys } from './audit-keys.js';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'crownhead-keys-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const open = () => AuditKeys.open(new Keys(folder));

test('a key stays published after its private half is replaced, by copies old and new', async () => {
  const oldCopy = await open();
  const [old] = await oldCopy.all();
  expect(old).toEqual((await new Keys(folder).signingKey('journal')).jwk);
  rmSync(join(folder, 'journal.pem'));

  const [present, ...others] = await (await open()).all();
  expect(present.kid).not.toBe(old.kid);
  expect(others).toEqual([old]);
  expect(await oldCopy.all()).toEqual([old, present]);
});

test('a saved key set brings back the keys of a lost folder, and a damaged one is reported', async () => {
  const saved = await (await open()).all();
  rmSync(folder, { recursive: true });
  const keys = await open();
  const warnings = [];
  Logger.overrideLogger({ log() {}, error() {}, warn: (message) => warnings.push(message) });
  writeFileSync(join(folder, 'journal.saved.json'), `\ufeff${JSON.stringify({ keys: saved })}`);
  writeFileSync(join(folder, 'journal.damaged.json'), '{}');

  expect((await keys.all()).slice(1)).toEqual(saved);
  expect(warnings).toEqual([expect.stringContaining('journal.damaged.json')]);
});
