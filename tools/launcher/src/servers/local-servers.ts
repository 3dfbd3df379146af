import type { DataFolder } from '../folder/data-folder.js';
import { assignPorts } from '../folder/settings.js';
import type { ServerName } from './addresses.js';
import { notInstalled, type Need } from './installed.js';
import { findJava, KAFKA_CONTROLLER, missingMaven, startKafka } from './kafka.js';
import { startPostgres } from './postgres.js';
import { findRedis, startRedis } from './redis.js';
import { findSystemPostgres } from './system-postgres.js';

function isNeed(found: unknown): found is Need {
  return typeof found === 'object' && found !== null && 'apt' in found;
}

/** Runs the machine's own servers until the folder closes. If any is missing, none is started. */
export async function startServers(
  folder: DataFolder,
  names: readonly ServerName[],
  reservedPorts: readonly number[] = [],
): Promise<void> {
  const needs: Need[] = [];
  const starts: (() => Promise<unknown>)[] = [];
  function plan<T>(found: T | Need, start: (folder: DataFolder, found: T) => Promise<unknown>) {
    if (isNeed(found)) needs.push(found);
    else starts.push(() => start(folder, found));
  }

  const listeners: string[] = [...names];
  if (names.includes('kafka')) {
    plan(findJava(), startKafka);
    needs.push(...[missingMaven()].filter(isNeed));
    listeners.push(KAFKA_CONTROLLER);
  }
  if (names.includes('postgres')) plan(findSystemPostgres(folder.path), startPostgres);
  if (names.includes('redis')) plan(findRedis(), startRedis);
  if (needs.length > 0) throw notInstalled(needs);

  await assignPorts(folder.path, listeners, reservedPorts);
  await Promise.all(starts.map((start) => start()));
}
