import { LIMITS, refuse, SOCKET_PATH } from '@crownhead/contracts';
import { Drain } from '@crownhead/service';
import websocket from '@fastify/websocket';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import type { WebSocketServer } from 'ws';
import { Dispatcher } from '../dispatch/dispatcher.js';
import { endWithProblem } from '../rest/http-edge.js';
import { sendProblem } from '../rest/problems.js';
import { FrameWriter, TRY_AGAIN_LATER } from './frame-writer.js';
import { sendAway } from './leaving.js';
import { answerPings, expectPongs } from './pongs.js';
import { SocketSession } from './session.js';

const CHECK_MS = 500;
const CLOSE_TIMEOUT_MS = 2_000;

/** Takes WebSockets, for /v1/ws and GraphQL alike, and keeps them only while they can be served. */
@Injectable()
export class Sockets implements OnModuleDestroy {
  private checks?: NodeJS.Timeout;
  private server?: WebSocketServer;

  constructor(
    @Inject(Dispatcher) private readonly dispatcher: Dispatcher,
    @Inject(Drain) drain: Drain,
  ) {
    drain.onceClosed(() => sendAway(this.server?.clients ?? new Set()));
  }

  async register(fastify: FastifyInstance): Promise<void> {
    const options = {
      maxPayload: LIMITS.requestBytes,
      closeTimeout: CLOSE_TIMEOUT_MS,
      autoPong: false,
    };
    // On a bad frame, ws is already closing with the right code, which the default would cut off.
    await fastify.register(websocket, { options, errorHandler: () => {} });
    this.server = fastify.websocketServer.on('wsClientError', ({ message }, socket) =>
      endWithProblem(socket, refuse('invalid_request', `${message}.`)),
    );
    this.server.on('connection', answerPings).on('connection', expectPongs);
    fastify.route({
      method: 'GET',
      url: SOCKET_PATH,
      onRequest: async (request, reply) => {
        const refused = this.dispatcher.admitSocket(request.ip);
        return refused && sendProblem(reply, refused.refusal);
      },
      handler: (_, reply) =>
        sendProblem(reply, refuse('invalid_request', 'Open this path as a WebSocket.').refusal),
      wsHandler: (socket, request) => {
        const writer = new FrameWriter(socket, request.raw.socket);
        const peer = this.dispatcher.streams.connect(socket, request.ip);
        new SocketSession(socket, writer, this.dispatcher, peer);
      },
    });
    const closeIfCutOff = () =>
      this.dispatcher.takesSockets() || this.closeAll(TRY_AGAIN_LATER, 'Games cannot be reached.');
    this.checks = setInterval(closeIfCutOff, CHECK_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.checks);
  }

  private closeAll(code: number, reason: string): void {
    for (const socket of this.server?.clients ?? []) socket.close(code, reason);
  }
}
