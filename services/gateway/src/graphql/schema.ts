import { eventCursor, type Operation, type OperationName, operations } from '@crownhead/contracts';
import { type GraphQLFieldConfig, GraphQLObjectType, GraphQLSchema, GraphQLString } from 'graphql';
import { z } from 'zod';
import { declarations, isWrite } from '../rest/declarations.js';
import type { Context } from './context.js';
import { CALLS_A_USE_CASE } from './limits.js';
import { type Composite, withoutAbsent } from './shapes.js';
import { subscriptionFields } from './subscription-fields.js';
import { type OutputFields, Types } from './types.js';

type Arguments = Record<string, unknown>;

const idempotencyKey = {
  type: GraphQLString,
  description: 'Makes it safe to send this mutation again when no clear answer came.',
};

const NEEDS: Record<Operation['access'], string> = {
  anyone: '',
  player: ' Needs a token.',
  member: ' Needs a Google sign-in.',
  analyst: ' For analysts and admins.',
  admin: ' For admins.',
};

function operationField(
  types: Types,
  name: OperationName,
  operation: Operation,
): GraphQLFieldConfig<unknown, Context, Arguments> {
  const { summary, input, output, access, refusals, graphql } = operation;
  const argumentFor = (field: string) => graphql.argumentNames?.[field] ?? field;
  const fields = types.inputFields(input, graphql.field);
  const args = Object.fromEntries(fields.map(([field, config]) => [argumentFor(field), config]));
  const inputFrom = (given: Arguments) =>
    withoutAbsent(
      Object.fromEntries(fields.map(([field]) => [field, given[argumentFor(field)]])),
      input,
    );
  const codes = refusals.map((code) => `\`${code}\``).join(', ');

  return {
    type: types.output(output, `${graphql.field}Result`),
    description: [`${summary}.`, NEEDS[access], codes && `\n\nRefusals: ${codes}.`].join(''),
    args: isWrite(operation) ? { ...args, idempotencyKey } : args,
    extensions: CALLS_A_USE_CASE,
    resolve: (_, given, { calls }) =>
      isWrite(operation)
        ? calls.write(name, inputFrom(given), given.idempotencyKey ?? undefined)
        : calls.read(name, inputFrom(given)),
  };
}

/** A game leads to its events, and any object with a `gameId` leads to that game. */
function relations(types: Types, name: string, schema: Composite): OutputFields {
  if (name === 'Game') {
    return {
      events: {
        type: types.output(operations.listGameEvents.output, 'events'),
        description: `${operations.listGameEvents.summary}.`,
        args: Object.fromEntries(types.inputFields(eventCursor.omit({ gameId: true }), 'events')),
        extensions: CALLS_A_USE_CASE,
        resolve: ({ id }, given: Arguments, { calls }) =>
          calls.read('listGameEvents', withoutAbsent({ ...given, gameId: id }, eventCursor)),
      },
    };
  }
  if (schema instanceof z.ZodObject && 'gameId' in schema.shape) {
    return {
      game: {
        type: types.output(operations.getGame.output, 'game'),
        description: 'The game that `gameId` names.',
        extensions: CALLS_A_USE_CASE,
        resolve: ({ gameId }, _, { calls }) => (gameId ? calls.read('getGame', { gameId }) : null),
      },
    };
  }
  return {};
}

export function deriveSchema(): GraphQLSchema {
  const types: Types = new Types((name, schema) => relations(types, name, schema));
  const root = (name: string, writes: boolean) =>
    new GraphQLObjectType({
      name,
      fields: Object.fromEntries(
        declarations
          .filter(([, operation]) => isWrite(operation) === writes)
          .map(([id, operation]) => [
            operation.graphql.field,
            operationField(types, id, operation),
          ]),
      ),
    });

  return new GraphQLSchema({
    query: root('Query', false),
    mutation: root('Mutation', true),
    subscription: new GraphQLObjectType({
      name: 'Subscription',
      fields: subscriptionFields(types),
    }),
  });
}
