import type {} from '@fastify/websocket';
import { invalidRequest, refuse } from '@crownhead/contracts';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, printSchema } from 'graphql';
import mercurius from 'mercurius';
import { z } from 'zod';
import { nobodyAt, type UseCases } from '../dispatch/ports.js';
import { RateLimits } from '../dispatch/rate-limits.js';
import { callerOf, identifyBearer } from '../rest/callers.js';
import { takeJsonObjects } from '../rest/json-body.js';
import {
  RefusalError,
  refusalFor,
  sendProblem,
  STATUS_OF,
  withStatusOf,
} from '../rest/problems.js';
import { Calls, type Context, valueOf } from './context.js';
import { formatError, formatRefusal } from './errors.js';
import { checkLimits, GRAPHQL_LIMITS, mayHoldMove } from './limits.js';
import { countsAsRead } from './own-work.js';
import { deriveSchema } from './schema.js';
import { serveSocket } from './socket.js';

const PATH = '/graphql';

const graphqlRequest = z.object({
  query: z.string().min(1),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

const bodyOf = ({ body }: FastifyRequest) => body as z.infer<typeof graphqlRequest>;

/** Answers a request that was refused as a whole, before any field ran. */
function sendErrors(error: Error, _: FastifyRequest, reply: FastifyReply): void {
  // Mercurius wraps syntax, validation and variable errors in one of its own.
  const causes: unknown[] =
    'errors' in error && Array.isArray(error.errors) ? error.errors : [error];
  if (causes.every((cause) => cause instanceof GraphQLError)) {
    reply.code(STATUS_OF.invalid_request).send({ errors: causes.map(formatError) });
  } else {
    const refusal = refusalFor(error);
    withStatusOf(reply, refusal).send({ errors: [formatRefusal(refusal)] });
  }
}

export async function registerGraphql(
  app: NestFastifyApplication,
  useCases: UseCases,
): Promise<void> {
  const schema = deriveSchema();
  const sdl = `${printSchema(schema)}\n`;
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  const limits = app.get(RateLimits);

  async function refuseIfHeedless({ headers, ip }: FastifyRequest): Promise<void> {
    // A bad token is refused later, and only where it matters.
    const caller = await identifyBearer(useCases, headers.authorization, ip);
    const limited = limits.refusalIfHeedless(caller.ok ? caller.value : nobodyAt(ip));
    if (limited) throw new RefusalError(limited.refusal);
  }

  async function spendRead({ headers, ip }: FastifyRequest): Promise<void> {
    const caller = valueOf(await identifyBearer(useCases, headers.authorization, ip));
    const limited = useCases.spendRead(caller);
    if (limited) throw new RefusalError(limited.refusal);
  }

  await fastify.register(async (scope) => {
    takeJsonObjects(scope);
    scope.setErrorHandler(sendErrors);
    await scope.register(mercurius, {
      schema,
      routes: false,
      graphql: { parseOptions: { maxTokens: GRAPHQL_LIMITS.tokens } },
      errorFormatter: ({ data, errors }) => ({
        statusCode: 200,
        response: { data, errors: errors.map(formatError) },
      }),
    });
    scope.graphql.addHook('preValidation', async (_, document, { reply: { request } }) =>
      checkLimits(schema, document, bodyOf(request).variables ?? {}),
    );
    scope.graphql.addHook('preExecution', async (_, document, { reply: { request } }) => {
      const { operationName, variables } = bodyOf(request);
      // A document that is cached is not validated again, and its variables may have changed.
      checkLimits(schema, document, variables ?? {});
      if (countsAsRead(document, operationName)) await spendRead(request);
    });

    scope.post(PATH, async (request, reply) => {
      const body = graphqlRequest.safeParse(request.body ?? {});
      if (!body.success) throw new RefusalError(invalidRequest(body.error).refusal);
      const { query, variables, operationName } = body.data;
      if (!mayHoldMove(query)) await refuseIfHeedless(request);
      const context: Context = {
        calls: new Calls(useCases, (operation) => callerOf(useCases, request, operation)),
      };
      reply.header('cache-control', 'no-store');
      try {
        return await reply.graphql(
          query,
          { ...context },
          variables ?? {},
          operationName ?? undefined,
        );
      } catch (error) {
        // Anything but a refusal is a bad document, which has been parsed and validated for nothing.
        if (!(error instanceof RefusalError)) await spendRead(request);
        throw error;
      }
    });

    scope.route({
      method: 'GET',
      url: PATH,
      onRequest: async (request, reply) => {
        const refused = request.ws && useCases.admitSocket(request.ip);
        if (refused) return sendProblem(reply, refused.refusal);
      },
      handler: () => {
        const message = 'Send GraphQL by POST, or over a WebSocket. See /schema.graphql.';
        throw new RefusalError(refuse('invalid_request', message).refusal);
      },
      wsHandler: (socket, request) => serveSocket(socket, request.ip, schema, useCases, limits),
    });

    scope.get('/schema.graphql', (_, reply) => reply.type('text/plain; charset=utf-8').send(sdl));
  });
}
