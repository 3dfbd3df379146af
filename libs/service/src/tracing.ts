import { type ArgumentsHost, type ExceptionFilter, Logger } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { logsDebug } from './logging.js';

/** In an answer to a client, and in a call between services. A batch lists those of its calls. */
export const TRACE_HEADER = 'x-trace-id';

const logger = new Logger('Calls');

const fieldsOf = ({ headers, routeOptions }: FastifyRequest) => ({
  operation: routeOptions.url?.split('/').at(-1),
  traceId: headers[TRACE_HEADER],
});

/** The error stays in this service's log, and its caller learns only that there was one. */
export const logFailure: ExceptionFilter = {
  catch(error: unknown, host: ArgumentsHost) {
    const http = host.switchToHttp();
    logger.error({ ...fieldsOf(http.getRequest()), message: 'A call failed', error });
    void http.getResponse<FastifyReply>().code(500).send('Its own log says why.');
  },
};

/** At the level of debug, logs each call that a client's request has caused. */
export function logCalls(server: FastifyInstance): void {
  if (!logsDebug()) return;
  server.addHook('onSend', (request, _reply, _payload, done) => {
    if (request.headers[TRACE_HEADER]) logger.debug({ ...fieldsOf(request), message: 'Served' });
    done();
  });
}
