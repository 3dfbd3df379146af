import { refuse, type Refused, unavailable } from '@crownhead/contracts';
import type { Settings } from '@crownhead/service';
import type {} from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { networkOf } from '../dispatch/network-of.js';
import { sendProblem } from '../rest/problems.js';

/** Beside its socket, a player keeps a connection or so for requests. */
const CONNECTIONS = { perSocket: 2, further: 10_000 };

/** Bounds this gateway's WebSockets, on any path: in all, and from each address. */
export function limitSockets(fastify: FastifyInstance, settings: Settings): void {
  const perAddress =
    settings.CROWNHEAD_RATE_LIMITS === 'on' ? settings.CROWNHEAD_SOCKETS_PER_ADDRESS : Infinity;
  const byNetwork = new Map<string, number>();
  let total = 0;
  fastify.server.maxConnections =
    CONNECTIONS.perSocket * settings.CROWNHEAD_MAX_SOCKETS + CONNECTIONS.further;

  function count(network: string, change: number): void {
    total += change;
    const open = (byNetwork.get(network) ?? 0) + change;
    if (open > 0) byNetwork.set(network, open);
    else byNetwork.delete(network);
  }

  function refusalFor(network: string): Refused | undefined {
    if ((byNetwork.get(network) ?? 0) >= perAddress)
      return refuse('too_many_sockets', `An address may have ${perAddress} sockets open.`);
    return total >= settings.CROWNHEAD_MAX_SOCKETS
      ? unavailable('This gateway has all the sockets that it can take.')
      : undefined;
  }

  fastify.addHook('onRequest', (request, reply, done) => {
    if (!request.ws || request.socket.destroyed) return done();
    const network = networkOf(request.ip);
    const refused = refusalFor(network);
    if (refused) return void sendProblem(reply, refused.refusal);
    count(network, 1);
    request.socket.once('close', () => count(network, -1));
    done();
  });
}
