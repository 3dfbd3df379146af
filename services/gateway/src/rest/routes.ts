import type { Operation, OperationName } from '@crownhead/contracts';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { UseCases } from '../dispatch/ports.js';
import { callerOf } from './callers.js';
import { declarations, isWrite } from './declarations.js';
import { takeJsonObjects } from './json-body.js';
import { registerReference } from './openapi.js';
import { frameworkErrors, refusalFor, sendProblem } from './problems.js';

type Fields = Record<string, unknown>;

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** Text that does not fit its declared type stays text, for validation to refuse by name. */
function fromUrlText(text: unknown, type: unknown): unknown {
  if (typeof text !== 'string') return text;
  if ((type === 'integer' || type === 'number') && DECIMAL.test(text)) return Number(text);
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}

/** Picks the declared fields out of a URL's parameters. */
function urlReader({ input }: Operation): (parameters: Fields) => Fields {
  const { properties = {} } = z.toJSONSchema(input, { io: 'input' });
  const fields = Object.entries(properties) as [string, z.core.JSONSchema.JSONSchema][];
  return (parameters) =>
    Object.fromEntries(
      fields
        .filter(([name]) => name in parameters)
        .map(([name, { type }]) => [name, fromUrlText(parameters[name], type)]),
    );
}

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
      if (!caller.ok) return sendProblem(reply, caller.refusal);

      const answer = await useCases.dispatch({
        operation: name,
        input: { ...(writes ? request.body : readUrl(request.query)), ...readUrl(request.params) },
        caller: caller.value,
        idempotencyKey: writes ? request.headers['idempotency-key'] : undefined,
      });
      if (!answer.ok) return sendProblem(reply, answer.refusal);
      if (mediaType)
        reply.type(`${mediaType}; charset=utf-8`).header('x-content-type-options', 'nosniff');
      return reply.code(status).send(answer.value);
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
  });
  registerReference(app);
}
