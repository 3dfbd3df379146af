import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A reader sees the old text or the new, never a part, even after a power cut. */
export function replaceFile(file: string, text: string, mode = 0o600): void {
  const draft = `${file}.${process.pid}.partial`;
  writeFileSync(draft, text, { mode, flush: true });
  renameSync(draft, file);
}

/** Builds a missing folder under another name first, so that an interrupted build never counts. */
export async function buildOnce(
  path: string,
  build: (draft: string) => void | Promise<void>,
): Promise<void> {
  if (existsSync(path)) return;
  const draft = `${path}.${process.pid}.partial`;
  const discardDraft = () => rmSync(draft, { recursive: true, force: true });
  mkdirSync(dirname(path), { recursive: true });
  discardDraft();
  try {
    await build(draft);
    renameSync(draft, path);
  } catch (error) {
    const builtByAnother = existsSync(path);
    if (!builtByAnother) throw error;
  } finally {
    discardDraft();
  }
}
