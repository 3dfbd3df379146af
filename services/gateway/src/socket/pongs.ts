import type { WebSocket } from 'ws';

export const PING_MS = 30_000;

/**
 * Ends a socket that has not answered one ping by the next. Each has its own timer, since moves
 * would wait while a whole crowd was pinged at once.
 */
export function expectPongs(socket: WebSocket): void {
  let answered = true;
  const pings = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS).unref();
  socket.on('pong', () => (answered = true)).on('close', () => clearInterval(pings));
}

/**
 * Left to itself, ws queues a pong for each ping, without limit, for a client that never reads.
 * Here one is on its way at a time, and then only the latest ping is answered (RFC 6455, 5.5.3).
 */
export function answerPings(socket: WebSocket): void {
  let latest: Buffer | undefined;
  let sending = false;

  function answer(): void {
    const payload = latest;
    latest = undefined;
    sending = payload !== undefined;
    if (sending) socket.pong(payload, undefined, answer);
  }

  socket.on('ping', (payload) => {
    latest = payload;
    if (!sending) answer();
  });
}
