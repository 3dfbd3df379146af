import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa, execaNode } from 'execa';
import type { Defer } from './clean-up.js';

// This code runs from its bundle in dist/.
const PEERS = join(import.meta.dirname, '../tools/bench/peers');

/** Installs the peers' own packages, unless those of the present lock file are there. */
export async function installPeers(): Promise<void> {
  const lock = readFileSync(join(PEERS, 'package-lock.json'), 'utf8');
  const installedLock = join(PEERS, 'node_modules/.installed-lock.json');
  if (existsSync(installedLock) && readFileSync(installedLock, 'utf8') === lock) return;

  console.error('Installing the peers…');
  await execa('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: PEERS });
  writeFileSync(installedLock, lock);
}

export const requirePeerPackage = (name: string): unknown =>
  createRequire(join(PEERS, 'package.json'))(name);

export const importPeerFile = (file: string): Promise<unknown> =>
  import(pathToFileURL(join(PEERS, file)).href);

export interface PeerProcess {
  readonly url: string;
  readonly pid: number;
}

export async function startPeer(
  file: string,
  env: Record<string, string>,
  defer: Defer,
): Promise<PeerProcess> {
  const peer = execaNode(join(PEERS, file), {
    env: { NODE_ENV: 'production', ...env },
    ipc: true,
    stdout: 'ignore',
    stderr: 'inherit',
    reject: false,
  });
  defer(async () => {
    peer.kill('SIGKILL');
    await peer;
  });
  const { port } = (await peer.getOneMessage().catch(() => {
    throw new Error(`${file} ended before it listened.`);
  })) as { port: number };
  return { url: `http://127.0.0.1:${port}`, pid: peer.pid as number };
}
