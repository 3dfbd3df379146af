import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const isRoot = process.getuid?.() === 0;

export function dataHome(): string {
  if (isRoot) return '/var/lib/crownhead';
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'crownhead');
}

export function cacheHome(): string {
  if (isRoot) return '/var/cache/crownhead';
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'crownhead');
}

/** Where services that are started one by one share their secrets. */
export function defaultKeysDir(): string {
  return join(dataHome(), 'keys');
}

/** A file of the checkout. This code runs both from its source folder and from `dist`. */
export function projectFile(path: string): string {
  let root = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(root, 'package.json')) && root !== dirname(root)) root = dirname(root);
  return join(root, path);
}

export function commandFile(): string {
  return projectFile('tools/bin/crownhead.mjs');
}
