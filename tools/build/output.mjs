import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './checkout.mjs';
import { hasReaders } from './dist-readers.mjs';

/** A file whose name holds a hash of its content. */
export const HASHED = /-[A-Z0-9]{8}\.[a-z.]+$/;

export const buildInMemory = (options) =>
  build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    logLevel: 'warning',
    write: false,
    ...options,
  }).catch((error) => {
    const alreadyPrinted = error.errors?.length > 0;
    if (alreadyPrinted) process.exit(1);
    throw error;
  });

export function writeIfChanged({ path, contents }) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = `${path}.${process.pid}.partial`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/** Removes what earlier builds left in a folder, unless a running command may still want it. */
export function removeStale(folder, files) {
  if (hasReaders()) return;
  const current = new Set(files.map(({ path }) => path));
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (HASHED.test(path) && !current.has(path)) rmSync(path, { force: true });
  }
}
