import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitUntil } from '@crownhead/launcher';

/** Longer than the test's balancer takes to notice. */
export const DRAIN_MS = 400;

export function urlOf({ urls, dataDir }, name) {
  if (name.startsWith('gateway')) return urls[name === 'gateway' ? 0 : 1];
  const { ports } = JSON.parse(readFileSync(join(dataDir, 'servers.json'), 'utf8'));
  return `http://127.0.0.1:${ports[name]}`;
}

/** "ready", the reason for a 503, or "closed". */
export async function readinessOf(system, name) {
  try {
    const answer = await fetch(`${urlOf(system, name)}/readyz`);
    return (await answer.json()).detail ?? 'ready';
  } catch {
    return 'closed';
  }
}

/** SIGTERM. Gives the way in which the process ended, as its launcher tells it. */
export async function terminate(system, name) {
  const endings = () => [...system.logs().matchAll(new RegExp(`^${name} ended \\((.*?)\\)`, 'gm'))];
  const before = endings().length;
  await system.stopProcess(name, 'SIGTERM');
  await waitUntil(`the launcher to tell of ${name}`, () => endings().length > before);
  return endings()[before][1];
}
