import { join } from 'node:path';
import { readIfPresent } from '../files.js';

export const logsDir = (folder: string) => join(folder, 'logs');
export const runDir = (folder: string) => join(folder, 'run');

export const logFile = (folder: string, name: string) => join(logsDir(folder), `${name}.log`);
export const pidFile = (folder: string, name: string) => join(runDir(folder), `${name}.pid`);
export const holdFile = (folder: string, name: string) => join(runDir(folder), `${name}.hold`);

export function readPid(folder: string, name: string): number | undefined {
  return Number(readIfPresent(pidFile(folder, name))) || undefined;
}
