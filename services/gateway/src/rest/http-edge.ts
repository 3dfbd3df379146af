import { IncomingMessage, maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type Refused, refuse } from '@crownhead/contracts';
import type { FastifyInstance } from 'fastify';
import { PROBLEM_MEDIA_TYPE, problemOf, sendProblem } from './problems.js';

const RECEIVE_REQUEST_MS = 30_000;
/** Ends a connection whose answer is never read. An export waits as long for its next rows. */
const SILENT_CONNECTION_MS = 300_000;

/**
 * Java's HttpClient and `curl --http2` offer an upgrade to h2c with an ordinary request. Node would
 * hand it to the WebSocket server, without its body, and Node 20 has no option to decline it.
 */
class RequestUpgradingOnlyToWebSocket extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

/** Answers where there is no Fastify reply, and ends the connection. */
export function endWithProblem(socket: Duplex, { refusal }: Refused): void {
  const problem = problemOf(refusal);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `content-type: ${PROBLEM_MEDIA_TYPE}; charset=utf-8`,
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function parserRefusal({ code, message }: NodeJS.ErrnoException): Refused {
  switch (code) {
    case 'HPE_HEADER_OVERFLOW':
      return refuse('headers_too_large', `The URL and headers may have ${maxHeaderSize} bytes.`);
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return refuse('request_timeout', 'The request was not sent whole in time.');
    default:
      return refuse('invalid_request', `The request is not well-formed HTTP/1.1. ${message}`);
  }
}

/** With `refuseAsProblems`, these make a problem document of each refusal that Node would send bare. */
export const HTTP_EDGE_OPTIONS = {
  requestTimeout: RECEIVE_REQUEST_MS,
  connectionTimeout: SILENT_CONNECTION_MS,
  http: { IncomingMessage: RequestUpgradingOnlyToWebSocket, requireHostHeader: false },
  clientErrorHandler: (error: Error, socket: Duplex) =>
    endWithProblem(socket, parserRefusal(error)),
};

export function refuseAsProblems(fastify: FastifyInstance): void {
  fastify.server.on('checkExpectation', ({ socket }) =>
    endWithProblem(socket, refuse('invalid_request', 'Expect may only be 100-continue.')),
  );
  fastify.addHook('onRequest', ({ raw }, reply, done) => {
    if (raw.headers.host !== undefined || raw.httpVersion !== '1.1') done();
    else sendProblem(reply, refuse('invalid_request', 'The Host header is missing.').refusal);
  });
}
