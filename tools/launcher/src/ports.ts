import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { errorCode } from './files.js';

export const LOOPBACK = '127.0.0.1';

// Below the ports that the kernel gives to outgoing connections, one of which could otherwise take
// a server's port while that server restarts.
const FIRST_PORT = 20_000;
const LAST_PORT = 32_000;

function listenError(host: string, port: number): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).once('error', resolve);
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

export async function isPortFree(port: number): Promise<boolean> {
  return !(await listenError(LOOPBACK, port));
}

export async function requireFreePort(host: string, port: number): Promise<void> {
  const error = await listenError(host, port);
  if (!error) return;
  throw new Error(
    errorCode(error) === 'EADDRINUSE'
      ? `Port ${port} is in use on ${host}. Choose another with --port.`
      : `Cannot listen on ${host} port ${port}: ${error.message}`,
  );
}

export function portsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset);
}

/** The first of `count` consecutive free ports on loopback. */
export async function findFreePorts(count = 1, taken: readonly number[] = []): Promise<number> {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const first = randomInt(FIRST_PORT, LAST_PORT);
    const ports = portsFrom(first, count);
    if (ports.some((port) => taken.includes(port))) continue;
    if ((await Promise.all(ports.map(isPortFree))).every(Boolean)) return first;
  }
  throw new Error(`No port from ${FIRST_PORT} to ${LAST_PORT} is free on ${LOOPBACK}.`);
}

/** The URL by which this machine reaches a server that listens on `host`. */
export function httpUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return httpUrl(LOOPBACK, port);
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
