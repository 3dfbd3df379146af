import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  getNullableType,
  GraphQLError,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isExecutableDefinitionNode,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
} from 'graphql';

export const GRAPHQL_LIMITS = { tokens: 1_000, depth: 20, cost: 2_000 } as const;

/** The `extensions` of a field that calls a use case. Any other field costs 1. */
export const CALLS_A_USE_CASE = { cost: 50 } as const;

/** What is selected inside a list counts this many times. The schema's own lists are short. */
const LIST_FACTOR = { data: 10, introspection: 2 };

function definitionOf(
  parent: GraphQLNamedType | undefined,
  { name }: FieldNode,
): GraphQLField<unknown, unknown> | undefined {
  const meta = [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name.value);
  return meta ?? (isObjectType(parent) ? parent.getFields()[name.value] : undefined);
}

/**
 * Throws if a document is too deep or too costly. It runs before validation, whose time grows with
 * the square of the fields, so it takes any document and stops as soon as a limit is passed.
 */
export function checkLimits(schema: GraphQLSchema, document: DocumentNode): void {
  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  const fragments = new Map(
    definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
  let cost = 0;

  function charge(amount: number): void {
    cost += amount;
    if (cost <= GRAPHQL_LIMITS.cost) return;
    throw new GraphQLError(`The query costs more than the limit of ${GRAPHQL_LIMITS.cost}.`);
  }

  function walk(
    { selections }: SelectionSetNode,
    parent: GraphQLNamedType | undefined,
    depth: number,
    times: number,
  ): void {
    if (depth > GRAPHQL_LIMITS.depth) {
      throw new GraphQLError(`The query is deeper than the limit of ${GRAPHQL_LIMITS.depth}.`);
    }
    for (const selection of selections) {
      if (selection.kind !== Kind.FIELD) {
        // A fragment has a cost of its own, which ends the walk of one that spreads itself.
        charge(1);
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
        if (fragment) walk(fragment.selectionSet, parent, depth, times);
        continue;
      }
      const field = definitionOf(parent, selection);
      charge(times * Number(field?.extensions.cost ?? 1));
      if (!selection.selectionSet) continue;
      const type = getNamedType(field?.type);
      const listFactor = LIST_FACTOR[type && isIntrospectionType(type) ? 'introspection' : 'data'];
      const factor = isListType(getNullableType(field?.type)) ? listFactor : 1;
      walk(selection.selectionSet, type, depth + 1, times * factor);
    }
  }

  for (const definition of definitions) {
    // Validation follows the spreads of a fragment that nothing uses, so each is measured too.
    const root =
      definition.kind === Kind.OPERATION_DEFINITION
        ? schema.getRootType(definition.operation)
        : schema.getType(definition.typeCondition.name.value);
    cost = 0;
    walk(definition.selectionSet, root ?? undefined, 1, 1);
  }
}
