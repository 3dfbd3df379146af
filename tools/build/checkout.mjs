import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

const SIGNALS = ['SIGINT', 'SIGTERM'];

export function readIfPresent(path) {
  const file = join(root, path);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** Runs a program in the checkout. Its failure, or a signal meanwhile, ends this process too. */
export async function step(command, args, env = {}) {
  const child = spawn(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  let interrupted = false;
  const passOn = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  const [code] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, passOn);
  if (code !== 0 || interrupted) process.exit(code || 1);
}

/** Runs an installed tool with this Node, which need not be the first on PATH. */
export function tool(name, args, env) {
  return step(process.execPath, [join(root, 'node_modules/.bin', name), ...args], env);
}
