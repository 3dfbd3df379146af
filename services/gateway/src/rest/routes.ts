import type { Operation, OperationName } from '@crownhead/contracts';
import { TRACE_HEADER } from '@crownhead/service';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { refused } from '../dispatch/answered.js';
import type { UseCases } from '../dispatch/ports.js';
import { traceIdOf } from '../dispatch/trace-ids.js';
import { callerOf } from './callers.js';
import { declarations, isWrite } from './declarations.js';
import { addDownloadRoutes } from './downloads.js';
import { takeJsonObjects } from './json-body.js';
import { registerReference } from './openapi.js';
import { frameworkErrors, refusalFor, sendProblem } from './problems.js';
import { type Fields, urlReader } from './url-fields.js';

function addRoute(
  scope: FastifyInstance,
  useCases: UseCases,
  name: OperationName,
  operation: Operation,
): void {
  const { method, path, status, mediaType } = operation.route;
  const readUrl = urlReader(operation);
  const writes = isWrite(operation);

  scope.route<{ Params: Fields; Querystring: Fields; Body?: Fields }>({
    method,
    url: path,
    handler: async (request, reply) => {
      reply.header('cache-control', 'no-store');
      const caller = await callerOf(useCases, request, operation);
      if (!caller.ok) return sendProblem(reply, refused({ operation: name }, caller.refusal));

      const asked = {
        operation: name,
        input: { ...(writes ? request.body : readUrl(request.query)), ...readUrl(request.params) },
        caller: caller.value,
        idempotencyKey: writes ? request.headers['idempotency-key'] : undefined,
      };
      const traceId = traceIdOf(asked);
      const answer = await useCases.dispatch(asked, traceId);
      if (!answer.ok) return sendProblem(reply, answer.refusal);
      if (mediaType)
        reply.type(`${mediaType}; charset=utf-8`).header('x-content-type-options', 'nosniff');
      return reply.code(status).header(TRACE_HEADER, traceId).send(answer.value);
    },
  });
}

export function registerRest(app: NestFastifyApplication, useCases: UseCases): void {
  // Nest takes the root's not-found and error handlers at init, and hands both to its filters.
  app.useGlobalFilters({
    catch: (error, host) =>
      sendProblem(host.switchToHttp().getResponse<FastifyReply>(), refusalFor(error)),
  });

  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  fastify.register(async (scope) => {
    takeJsonObjects(scope);
    scope.setErrorHandler(frameworkErrors);
    for (const [name, operation] of declarations) addRoute(scope, useCases, name, operation);
    addDownloadRoutes(scope, app, useCases);
  });
  registerReference(app);
}
