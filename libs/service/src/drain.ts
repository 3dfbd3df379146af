import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@crownhead/contracts';

const POLL_MS = 10;
/** A connection that was taken just before the port closed has this long to begin its request. */
const FIRST_BYTE_MS = 200;

/** Ends a service's serving without failing a request. It does no work for each request before then. */
export class Drain {
  private readonly connections = new Set<Socket>();
  private readonly leavers: (() => Promise<void>)[] = [];

  constructor(private readonly server: Server) {
    server.on('connection', (socket) => {
      this.connections.add(socket);
      socket.once('close', () => this.connections.delete(socket));
    });
  }

  /** For connections that never end by themselves. It is called once the port has closed. */
  onceClosed(leave: () => Promise<void>): void {
    this.leavers.push(leave);
  }

  /** Serves on for `drainMs`, closes the port, and waits for the answers that are due. */
  async run(drainMs: number): Promise<void> {
    const { server, connections } = this;
    if (!server.listening) return;
    // So clients dial again, and a balancer can send them elsewhere.
    server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
    if (drainMs > 0) await sleep(drainMs);
    server.close();
    const closedAt = performance.now();
    await Promise.all(this.leavers.map((leave) => leave()));

    while (connections.size > 0 && performance.now() - closedAt < LIMITS.answerMs) {
      server.closeIdleConnections();
      if (performance.now() - closedAt > FIRST_BYTE_MS)
        for (const socket of connections) if (socket.bytesRead === 0) socket.destroy();
      await sleep(POLL_MS);
    }
  }
}
