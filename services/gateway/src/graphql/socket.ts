import { accept, type Answer, LIMITS, refuse, type Refused } from '@crownhead/contracts';
import {
  execute,
  type ExecutionArgs,
  GraphQLError,
  type GraphQLSchema,
  parse,
  specifiedRules,
  validate,
  type ValidationRule,
} from 'graphql';
import { CloseCode, makeServer, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Caller, UseCases } from '../dispatch/ports.js';
import type { RateLimits } from '../dispatch/rate-limits.js';
import { identifyBearer } from '../rest/callers.js';
import { RefusalError, refusalFor } from '../rest/problems.js';
import { closeAsSlow, TRY_AGAIN_LATER } from '../socket/frame-writer.js';
import { requestsOf } from '../socket/leaving.js';
import { Calls, type Context, valueOf } from './context.js';
import { formatError } from './errors.js';
import { checkLimits, GRAPHQL_LIMITS, mayHoldMove } from './limits.js';
import { countsAsRead } from './own-work.js';
import { Subscriptions } from './subscriptions.js';

const credential = z.string().nullish();
const credentials = z.object({
  token: credential,
  authorization: credential,
  Authorization: credential,
});

async function identify(
  useCases: UseCases,
  payload: unknown,
  address: string,
): Promise<Answer<Caller>> {
  const { data } = credentials.safeParse(payload ?? {});
  if (!data) return refuse('invalid_token', 'A token is a string.');
  return typeof data.token === 'string'
    ? useCases.identify(data.token, address)
    : identifyBearer(useCases, data.authorization ?? data.Authorization ?? undefined, address);
}

/** The specification forbids skipping a subscription's one field; graphql 16 throws if it is done. */
const noDirectiveOnSubscription: ValidationRule = (context) => ({
  Directive(node) {
    if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
    const message = "A subscription's own field takes no directive.";
    context.reportError(new GraphQLError(message, { nodes: node }));
  },
});

function prepare(
  schema: GraphQLSchema,
  { query, variables, operationName }: SubscribePayload,
): ExecutionArgs | readonly GraphQLError[] {
  try {
    const document = parse(query, { maxTokens: GRAPHQL_LIMITS.tokens });
    checkLimits(schema, document, variables ?? {});
    const errors = validate(schema, document, [...specifiedRules, noDirectiveOnSubscription]);
    return errors.length > 0
      ? errors
      : { schema, document, variableValues: variables, operationName };
  } catch (error) {
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}

function errorsOf({ refusal }: Refused): GraphQLError[] {
  return [new GraphQLError(refusal.message, { originalError: new RefusalError(refusal) })];
}

/**
 * Speaks graphql-transport-ws on one socket. Mercurius's own transport does not validate a
 * subscription, and has no hook that could give a syntax error its code.
 */
export function serveSocket(
  socket: WebSocket,
  address: string,
  schema: GraphQLSchema,
  useCases: UseCases,
  limits: RateLimits,
): void {
  let caller: Answer<Caller> = refuse('unauthenticated', 'Send connection_init first.');
  const peer = useCases.streams.connect(socket, address);
  const subscriptions = new Subscriptions(useCases.streams, peer, cutOff);
  const requests = requestsOf(socket);

  function close(code?: number, reason?: string): void {
    subscriptions.endAll();
    socket.close(code, reason);
  }

  function cutOff(): void {
    subscriptions.endAll();
    closeAsSlow(socket);
  }

  /** The protocol cannot refuse a ping, and a client that got no pong would hang up on its game. */
  function countAsRead(): void {
    const limited = useCases.spendRead(peer.caller);
    if (limited) peer.wasRefused(limited.refusal.code);
  }

  function format(error: GraphQLError) {
    if (error.originalError instanceof RefusalError)
      peer.wasRefused(error.originalError.refusal.code);
    return formatError(error);
  }

  const server = makeServer({
    async onConnect({ connectionParams }) {
      caller = await identify(useCases, connectionParams, address);
      if (!caller.ok) {
        const { code } = caller.refusal;
        close(code === 'unavailable' ? TRY_AGAIN_LATER : CloseCode.Forbidden, code);
        return false;
      }
      peer.become(caller.value);
      caller = accept(peer.caller);
      return true;
    },
    onPing: countAsRead,
    onPong: countAsRead,
    onSubscribe(_, __, payload) {
      const heedless = !mayHoldMove(payload.query) && limits.refusalIfHeedless(peer.caller);
      if (heedless) return errorsOf(heedless);
      const prepared = prepare(schema, payload);
      if ('document' in prepared && !countsAsRead(prepared.document, prepared.operationName))
        return prepared;
      const limited = useCases.spendRead(valueOf(caller));
      return limited ? errorsOf(limited) : prepared;
    },
    async execute(args) {
      requests.unanswered++;
      try {
        return await execute(args);
      } finally {
        requests.unanswered--;
      }
    },
    context: (): Context => ({
      calls: new Calls(useCases, async () => caller),
      subscriptions,
    }),
    onNext: (_, __, ___, ____, { data, errors }) => ({ data, errors: errors?.map(format) }),
    onError: (_, __, ___, errors) => errors.map(format),
  });

  const closed = server.opened(
    {
      protocol: socket.protocol,
      close,
      send(message) {
        if (socket.readyState !== socket.OPEN) return;
        socket.send(message);
        if (socket.bufferedAmount > LIMITS.unreadBytes) cutOff();
      },
      onMessage(handle) {
        socket.on('message', (message: Buffer) => {
          if (socket.readyState !== socket.OPEN) return;
          handle(message.toString()).catch((error: unknown) =>
            close(CloseCode.InternalServerError, refusalFor(error).code),
          );
        });
      },
    },
    undefined,
  );
  socket.once('close', () => {
    subscriptions.endAll();
    void closed();
  });
}
