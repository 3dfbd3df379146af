import { eventCursor, gameEventSchema, refuse } from '@crownhead/contracts';
import { type GraphQLFieldConfig, GraphQLNonNull } from 'graphql';
import { RefusalError } from '../rest/problems.js';
import type { Context } from './context.js';
import { CALLS_A_USE_CASE } from './limits.js';
import { withoutAbsent } from './shapes.js';
import type { Types } from './types.js';

type Arguments = Record<string, unknown>;

function gameEventsField(types: Types): GraphQLFieldConfig<string, Context, Arguments> {
  return {
    type: new GraphQLNonNull(types.output(gameEventSchema, 'gameEvents')),
    description:
      'Every event after a `seq`, in order and once, and then live ones. ' +
      'To resume, subscribe again after the last `seq` that came.',
    args: Object.fromEntries(types.inputFields(eventCursor, 'gameEvents')),
    extensions: CALLS_A_USE_CASE,
    subscribe: (_, given, { subscriptions }) =>
      subscriptions?.open(withoutAbsent(given, eventCursor)),
    resolve: (json, _, { subscriptions }) => {
      if (subscriptions) return JSON.parse(json) as unknown;
      const message = 'A subscription needs a WebSocket, with the graphql-transport-ws protocol.';
      throw new RefusalError(refuse('invalid_request', message).refusal);
    },
  };
}

export const subscriptionFields = (types: Types) => ({ gameEvents: gameEventsField(types) });
