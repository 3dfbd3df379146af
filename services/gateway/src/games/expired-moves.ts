import { API_KEY_PREFIX, operations } from '@crownhead/contracts';
import type { FastifyInstance, FastifyRequest, onSendHookHandler } from 'fastify';
import { OperationTypeNode, parse, valueFromASTUntyped, visit } from 'graphql';
import { decodeJwt } from 'jose';
import type { Tokens } from '../dispatch/tokens.js';
import { GRAPHQL_LIMITS } from '../graphql/limits.js';
import type { RefusedMoves } from './refused-moves.js';

type Fields = Record<string, unknown>;

const EXPIRED = 'token_expired';

function movesInGraphql({ body }: FastifyRequest): Fields[] {
  const { query, variables } = body as { query: string; variables?: Fields };
  const moves: Fields[] = [];
  visit(parse(query, { maxTokens: GRAPHQL_LIMITS.tokens }), {
    OperationDefinition: ({ operation }) =>
      operation === OperationTypeNode.MUTATION ? undefined : false,
    Field({ name, arguments: given = [] }) {
      if (name.value !== operations.move.graphql.field) return;
      const values = given.map((each) => [
        each.name.value,
        valueFromASTUntyped(each.value, variables),
      ]);
      moves.push(Object.fromEntries(values) as Fields);
    },
  });
  return moves;
}

const MOVES_AT: Record<string, (request: FastifyRequest) => Fields[]> = {
  [operations.move.route.path]: ({ body, params }) => [
    { ...(body as Fields), ...(params as Fields) },
  ],
  '/graphql': movesInGraphql,
};

/**
 * Over HTTP an expired token is refused before the request reaches the dispatcher, so such a move
 * is found by its answer. Call it before the routes are added.
 */
export function recordExpiredMoves(
  fastify: FastifyInstance,
  tokens: Tokens,
  refused: RefusedMoves,
): void {
  async function record(request: FastifyRequest, movesIn: (typeof MOVES_AT)[string]) {
    const at = Date.now();
    const token = request.headers.authorization?.split(' ').at(-1);
    if (!token || token.startsWith(API_KEY_PREFIX)) return;
    // An answer can be made to hold any word. Only a token that we signed is ever found expired.
    const verified = await tokens.verify(token);
    if (verified.ok || verified.refusal.code !== EXPIRED) return;
    const playerId = decodeJwt(token).sub as string;
    for (const input of movesIn(request)) refused.atTheDoor(playerId, input, EXPIRED, at);
  }

  fastify.addHook('onRoute', (route) => {
    const movesIn = route.method === 'POST' && MOVES_AT[route.url];
    if (!movesIn) return;
    const hook: onSendHookHandler = (request, _, payload, done) => {
      // A query that does not parse holds no move.
      if (typeof payload === 'string' && payload.includes(EXPIRED))
        record(request, movesIn).catch(() => undefined);
      done();
    };
    route.onSend = [route.onSend ?? [], hook].flat();
  });
}
