import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand, type CommandRun } from '@crownhead/launcher';
import { mode } from '../support/servers.js';

export const LAUNCH = mode === 'embedded' ? 'start' : 'cluster';

const runs: CommandRun[] = [];
const dirs: string[] = [];

/** Private to its owner, and with a space in its name. */
export function newDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'crownhead test '));
  dirs.push(dir);
  return dir;
}

export function run(command: string, dir: string, port: number, env?: NodeJS.ProcessEnv) {
  const started = runCommand([command, `--data=${dir}`, `--port=${port}`], env);
  runs.push(started);
  return started;
}

export async function cleanUp(): Promise<void> {
  await Promise.all(runs.splice(0).map((each) => each.stop()));
  for (const dir of dirs.splice(0)) rmSync(dir, { recursive: true, force: true });
}

export function pidsIn(dir: string): Record<string, number> {
  const files = readdirSync(join(dir, 'run')).filter((file) => file.endsWith('.pid'));
  return Object.fromEntries(
    files.map((file) => [file.slice(0, -4), Number(readFileSync(join(dir, 'run', file), 'utf8'))]),
  );
}
