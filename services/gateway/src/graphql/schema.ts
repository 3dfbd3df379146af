import { relations } from '@crownhead/contracts';
import { GraphQLObjectType, GraphQLSchema } from 'graphql';
import { declarations, isWrite } from '../rest/declarations.js';
import { operationField } from './operation-field.js';
import { subscriptionFields } from './subscription-fields.js';
import { Types } from './types.js';

export function deriveSchema(): GraphQLSchema {
  const types: Types = new Types((type) =>
    Object.fromEntries(
      Object.entries(relations[type] ?? {}).map(([field, { operation, input }]) => [
        field,
        operationField(types, operation, input),
      ]),
    ),
  );
  const root = (name: string, writes: boolean) =>
    new GraphQLObjectType({
      name,
      fields: Object.fromEntries(
        declarations
          .filter(([, operation]) => isWrite(operation) === writes)
          .map(([id, { graphql }]) => [graphql.field, operationField(types, id)]),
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
