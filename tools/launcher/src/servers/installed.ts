import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** A program that must be installed, and its package at Debian and at Homebrew. */
export interface Need {
  what: string;
  apt: string;
  brew: string;
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Every copy of a program on PATH and in `moreDirs`, in that order. */
export function findPrograms(name: string, moreDirs: readonly string[] = []): string[] {
  const dirs = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...moreDirs];
  return dirs.map((dir) => resolve(dir, name)).filter(isExecutable);
}

/** The number that `pattern` captures from what a program says of its version, or 0. */
export function majorVersion(program: string, flag: string, pattern: RegExp): number {
  const { stdout, stderr } = spawnSync(program, [flag], { encoding: 'utf8', cwd: '/' });
  return Number(pattern.exec(`${stdout}${stderr}`)?.[1] ?? 0);
}

export function notInstalled(needs: readonly Need[]): Error {
  const list = (key: keyof Need, separator: string) => needs.map((n) => n[key]).join(separator);
  return new Error(
    `Not installed: ${list('what', ', ')}. Run "apt-get install ${list('apt', ' ')}" on Debian or Ubuntu, or "brew install ${list('brew', ' ')}" on macOS.`,
  );
}
