import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@crownhead/contracts';
import type { WebSocket } from 'ws';

const GOING_AWAY = 1001;
const TICK_MS = 20;
/** 5,000 a second, which the other gateways can take in while they play. */
const SOCKETS_PER_TICK = 100;
const LONGEST_SPREAD_MS = 5_000;

interface Requests {
  unanswered: number;
}

const requests = new WeakMap<WebSocket, Requests>();

/** Whoever serves a socket counts its requests here, so that a gateway that stops answers them first. */
export function requestsOf(socket: WebSocket): Requests {
  let count = requests.get(socket);
  if (!count) requests.set(socket, (count = { unanswered: 0 }));
  return count;
}

/** Closes the sockets a few at a time, each once it has its answers. The rest are served meanwhile. */
export async function sendAway(sockets: ReadonlySet<WebSocket>): Promise<void> {
  const perTick = Math.max(SOCKETS_PER_TICK, sockets.size / (LONGEST_SPREAD_MS / TICK_MS));
  const startedAt = performance.now();
  const chosen = new Set<WebSocket>();
  /** With the time at which each is closed all the same. */
  const leaving = new Map<WebSocket, number>();
  // The set is read anew each time, since a socket that was opening may join it.
  while ([...sockets].some(({ readyState, OPEN }) => readyState === OPEN)) {
    const now = performance.now();
    const due = perTick * (1 + (now - startedAt) / TICK_MS);
    for (const socket of sockets) {
      if (chosen.size >= due) break;
      if (chosen.has(socket)) continue;
      chosen.add(socket);
      socket.pause();
      leaving.set(socket, now + LIMITS.answerMs);
    }
    for (const [socket, deadline] of leaving) {
      if (requestsOf(socket).unanswered > 0 && now < deadline) continue;
      leaving.delete(socket);
      socket.close(GOING_AWAY, 'The server is stopping.');
      // The client's own closing frame has to be read.
      socket.resume();
    }
    await sleep(TICK_MS);
  }
}
