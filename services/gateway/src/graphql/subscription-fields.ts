import {
  eventCursor,
  gameEventSchema,
  newsCursor,
  newsItem,
  presenceSchema,
  refuse,
} from '@crownhead/contracts';
import { type GraphQLFieldConfig, GraphQLNonNull } from 'graphql';
import type { z } from 'zod';
import { RefusalError } from '../rest/problems.js';
import type { Context } from './context.js';
import { CALLS_A_USE_CASE } from './limits.js';
import { withoutAbsent } from './shapes.js';
import type { Item } from './subscriptions.js';
import type { Types } from './types.js';

type Field = GraphQLFieldConfig<Item, Context, Record<string, unknown>>;

const NEEDS_A_SOCKET = refuse(
  'invalid_request',
  'A subscription needs a WebSocket, with the graphql-transport-ws protocol.',
).refusal;
const TO_RESUME = 'To resume, subscribe again after the last `seq` that came.';

export function subscriptionFields(types: Types): Record<string, Field> {
  const field = (
    name: 'gameEvents' | 'gamePresence' | 'news',
    input: z.ZodObject,
    output: z.ZodType,
    description: string,
  ): Field => ({
    type: new GraphQLNonNull(types.output(output, name)),
    description,
    args: Object.fromEntries(types.inputFields(input, name)),
    extensions: CALLS_A_USE_CASE,
    subscribe: (_, given, { subscriptions }) =>
      subscriptions?.[name](withoutAbsent(given, input) as object),
    resolve: (item, _, { subscriptions, calls }) => {
      if (!subscriptions) throw new RefusalError(NEEDS_A_SOCKET);
      if (typeof item !== 'string') throw new RefusalError(item);
      // One context serves the whole subscription, and each item's relations must be read anew.
      calls.forgetReads();
      return JSON.parse(item) as unknown;
    },
  });

  return {
    gameEvents: field(
      'gameEvents',
      eventCursor,
      gameEventSchema,
      `Every event after a \`seq\`, in order and once, and then live ones. ${TO_RESUME}`,
    ),
    gamePresence: field(
      'gamePresence',
      eventCursor.pick({ gameId: true }),
      presenceSchema,
      'Who is at a game now, and then each change.',
    ),
    news: field(
      'news',
      newsCursor,
      newsItem,
      `Your news, in order and once. Needs a token, and ends with an error if that lapses. ${TO_RESUME}`,
    ),
  };
}
