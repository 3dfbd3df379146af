import type { WebSocket } from 'ws';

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
