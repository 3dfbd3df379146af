import { PAGE_SIZE } from '@crownhead/contracts';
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
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';

export const GRAPHQL_LIMITS = { tokens: 1_000, depth: 20, cost: 20_000 } as const;

const MOVE_DOCUMENT_LENGTH = 2_000;

/** Told without parsing. Such a document is always read, so that no other budget can cost a move. */
export const mayHoldMove = (query: string): boolean =>
  query.length <= MOVE_DOCUMENT_LENGTH && query.includes('mutation');

/** The `extensions` of a field that calls a use case. */
export const CALLS_A_USE_CASE = { callsAUseCase: true } as const;

/** A batch is paid for once. The others are paid for each object that they are asked of. */
const COST = { batch: 500, call: 10, field: 1, introspection: 10, fragment: 10 };

/** How many items a list is taken to have, where no `first` says. A run is of events or news. */
const LENGTH = { run: 200, data: 10, introspection: 2 };

type Variables = Readonly<Record<string, unknown>>;

interface Place {
  readonly parent: GraphQLNamedType | undefined;
  readonly depth: number;
  /** How many objects the selections here are asked of. */
  readonly times: number;
  /** The length of the parent's lists, if it is a page or a run; else 0. */
  readonly pageSize: number;
}

function definitionOf(
  parent: GraphQLNamedType | undefined,
  { name }: FieldNode,
): GraphQLField<unknown, unknown> | undefined {
  const meta = [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name.value);
  return meta ?? (isObjectType(parent) ? parent.getFields()[name.value] : undefined);
}

function pageSizeOf(type: GraphQLNamedType | undefined, node: FieldNode, variables: Variables) {
  const fields = isObjectType(type) ? type.getFields() : {};
  if (!fields['pageInfo']) return fields['hasMore'] ? LENGTH.run : 0;
  const given = node.arguments?.find(({ name }) => name.value === 'first');
  const first = given && valueFromASTUntyped(given.value, variables);
  // A size out of range is refused later, with a clearer message.
  return typeof first === 'number' ? Math.min(Math.max(first, 1), PAGE_SIZE.most) : PAGE_SIZE.usual;
}

/** With their defaults. Where the values are not known, each is taken as the largest page. */
function variablesOf(definition: OperationDefinitionNode, given?: Variables | null): Variables {
  return Object.fromEntries(
    (definition.variableDefinitions ?? []).map(({ variable: { name }, defaultValue }) => {
      if (given === undefined) return [name.value, PAGE_SIZE.most];
      const isGiven = given !== null && Object.hasOwn(given, name.value);
      return [
        name.value,
        isGiven ? given[name.value] : defaultValue && valueFromASTUntyped(defaultValue),
      ];
    }),
  );
}

/**
 * Throws if a document is too deep or too costly. It runs before validation, whose time grows with
 * the square of the fields, so it takes any document and stops as soon as a limit is passed.
 */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  given?: Variables | null,
): void {
  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  const fragments = new Map(
    definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
  let cost = 0;
  /** Undefined in a fragment that is measured alone, where no page is counted. */
  let variables: Variables | undefined;

  function charge(amount: number): void {
    cost += amount;
    if (cost <= GRAPHQL_LIMITS.cost) return;
    throw new GraphQLError(
      `The query costs more than the limit of ${GRAPHQL_LIMITS.cost}. Ask for less, or give a smaller \`first\`.`,
    );
  }

  function walkField(node: FieldNode, { parent, depth, times, pageSize }: Place): void {
    const field = definitionOf(parent, node);
    const type = getNamedType(field?.type);
    const ownPageSize = variables ? pageSizeOf(type, node, variables) : 0;
    const introspects = parent !== undefined && isIntrospectionType(parent);
    if (field?.extensions['callsAUseCase']) charge(COST.batch + times * (COST.call + ownPageSize));
    else charge(times * (introspects ? COST.introspection : COST.field));
    if (!node.selectionSet) return;

    const length = pageSize || (introspects ? LENGTH.introspection : LENGTH.data);
    walk(node.selectionSet, {
      parent: type,
      depth: depth + 1,
      times: variables && isListType(getNullableType(field?.type)) ? times * length : times,
      pageSize: ownPageSize,
    });
  }

  function walk({ selections }: SelectionSetNode, place: Place): void {
    if (place.depth > GRAPHQL_LIMITS.depth) {
      throw new GraphQLError(`The query is deeper than the limit of ${GRAPHQL_LIMITS.depth}.`);
    }
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        walkField(selection, place);
        continue;
      }
      // A fragment has a cost of its own, which ends the walk of one that spreads itself.
      charge(COST.fragment);
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      if (fragment) walk(fragment.selectionSet, place);
    }
  }

  for (const definition of definitions) {
    // Validation follows the spreads of a fragment that nothing uses, so each is measured too.
    const isOperation = definition.kind === Kind.OPERATION_DEFINITION;
    const root = isOperation
      ? schema.getRootType(definition.operation)
      : schema.getType(definition.typeCondition.name.value);
    cost = 0;
    variables = isOperation ? variablesOf(definition, given) : undefined;
    walk(definition.selectionSet, { parent: root ?? undefined, depth: 1, times: 1, pageSize: 0 });
  }
}
