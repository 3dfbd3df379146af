import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import type { RunningSystem } from '@crownhead/launcher';
import { WebSocket } from 'ws';
import { PROCESSES } from '../moves/contenders/crownhead.js';

/** MiB, by the name of the process. */
export type Memory = Map<string, number>;

/** Each Node process then opens its inspector on a free port of loopback, and logs the address. */
export const INSPECTED = { NODE_OPTIONS: '--inspect=127.0.0.1:0' };

export const SERVERS = ['postgres', 'kafka', 'redis'];

/** The names of Crownhead's own processes, by their ids. */
const processesOf = (system: RunningSystem) =>
  new Map(
    PROCESSES[system.mode]
      .filter((name) => !SERVERS.includes(name))
      .map((name) => [system.pid(name), name]),
  );

export async function residentMemory(system: RunningSystem): Promise<Memory> {
  const names = processesOf(system);
  const { stdout } = await promisify(execFile)('ps', [
    '-o',
    'pid=',
    '-o',
    'rss=',
    '-p',
    [...names.keys()].join(),
  ]);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const kibByPid = new Map(rows as [number, number][]);
  return new Map([...names].map(([pid, name]) => [name, (kibByPid.get(pid) ?? NaN) / 1_024]));
}

async function collect(inspectorUrl: string): Promise<[pid: number, heapBytes: number]> {
  const socket = new WebSocket(inspectorUrl);
  await once(socket, 'open');
  async function call(method: string, params?: object): Promise<string> {
    socket.send(JSON.stringify({ id: 1, method, params }));
    return String((await once(socket, 'message'))[0]);
  }
  await call('HeapProfiler.collectGarbage');
  const expression = '[process.pid, process.memoryUsage().heapUsed]';
  const answer = await call('Runtime.evaluate', { expression, returnByValue: true });
  socket.terminate();
  return (JSON.parse(answer) as { result: { result: { value: [number, number] } } }).result.result
    .value;
}

/** What each process keeps after a full collection. The system must run with `INSPECTED`. */
export async function liveHeaps(system: RunningSystem): Promise<Memory> {
  const urls = new Set(
    system.logs().match(/(?<=Debugger listening on )ws:\/\/127\.0\.0\.1:[\w/-]+/g),
  );
  const bytesByPid = new Map(await Promise.all([...urls].map(collect)));
  return new Map(
    [...processesOf(system)].map(([pid, name]) => [name, (bytesByPid.get(pid) ?? NaN) / 2 ** 20]),
  );
}

export function memoryTable(columns: Record<string, Memory>): string[][] {
  const memories = Object.values(columns);
  const rowOf = (name: string) => [
    name,
    ...memories.map((memory) => String(memory.get(name)?.toFixed(1))),
  ];
  return [['MiB', ...Object.keys(columns)], ...[...(memories[0]?.keys() ?? [])].map(rowOf)];
}
