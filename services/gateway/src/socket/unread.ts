import type { WebSocket } from 'ws';
import { slowSocketsClosed } from '../overload/metrics.js';

/** On all of a gateway's sockets, each of which may stay just inside its own limit. */
export const MOST_UNREAD_BYTES = 256 * 1_048_576;

/** Ends the sockets with the most unread, until the rest fit. A closing frame would only queue. */
export function cutSlowest(peers: Iterable<{ readonly socket: WebSocket }>): void {
  const behind: WebSocket[] = [];
  for (const { socket } of peers) if (socket.bufferedAmount > 0) behind.push(socket);
  let unread = 0;
  for (const socket of behind.sort((one, other) => one.bufferedAmount - other.bufferedAmount)) {
    if ((unread += socket.bufferedAmount) <= MOST_UNREAD_BYTES) continue;
    if (socket.readyState === socket.OPEN) slowSocketsClosed.inc();
    socket.terminate();
  }
}
