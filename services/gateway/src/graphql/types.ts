import {
  assertInputType,
  assertOutputType,
  GraphQLBoolean,
  GraphQLEnumType,
  type GraphQLFieldConfigMap,
  GraphQLFloat,
  GraphQLID,
  type GraphQLInputFieldConfig,
  GraphQLInputObjectType,
  GraphQLInt,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  type GraphQLNullableType,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLScalarType,
  GraphQLString,
  type GraphQLType,
} from 'graphql';
import { z } from 'zod';
import type { Context } from './context.js';
import { GLOSSARY } from './glossary.js';
import {
  type Composite,
  type Field,
  fieldOf,
  fieldsOf,
  isComposite,
  namedOrigin,
} from './shapes.js';

export type OutputFields = GraphQLFieldConfigMap<Record<string, unknown>, Context>;

/** The fields that lead from an object type to others, beyond those that it declares. */
export type Relations = (type: string) => OutputFields;

/** Where a value is found, which names its type if the declaration does not. */
interface Place {
  readonly parent: string;
  readonly field: string;
  readonly direction: 'input' | 'output';
}

const ID_FIELD = /^id$|Id$/;

const JsonScalar = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });
const DateTimeScalar = new GraphQLScalarType({
  name: 'DateTime',
  description: 'An ISO 8601 time in UTC, such as 2030-01-31T12:00:00.000Z.',
});

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function scalarFor(schema: z.ZodType, field: string): GraphQLScalarType {
  if (schema instanceof z.ZodISODateTime) return DateTimeScalar;
  if (schema instanceof z.ZodNumber) return schema.format === 'int32' ? GraphQLInt : GraphQLFloat;
  switch (schema instanceof z.ZodLiteral ? typeof schema.value : schema.type) {
    case 'string':
      return ID_FIELD.test(field) ? GraphQLID : GraphQLString;
    case 'number':
      return GraphQLInt;
    case 'boolean':
      return GraphQLBoolean;
    case 'unknown':
      return JsonScalar;
    default:
      throw new Error(`GraphQL has no type for the zod ${schema.type} in the field "${field}".`);
  }
}

/** Makes GraphQL types from zod schemas, each named type once. */
export class Types {
  private readonly named = new Map<string, GraphQLNamedType>();

  constructor(private readonly relations: Relations) {}

  /** Nullable, as suits a field that can be refused without harm to the fields beside it. */
  output(schema: z.ZodType, field: string): GraphQLOutputType {
    return assertOutputType(this.nullableType(schema, { parent: '', field, direction: 'output' }));
  }

  inputFields(schema: Composite, parent: string): [string, GraphQLInputFieldConfig][] {
    return [...fieldsOf(schema)].map(([name, field]) => {
      const type = assertInputType(this.type(field, { parent, field: name, direction: 'input' }));
      return [name, { type, description: field.description, defaultValue: field.defaultValue }];
    });
  }

  private outputFields(schema: Composite, parent: string): OutputFields {
    const fields: OutputFields = {};
    for (const [name, field] of fieldsOf(schema)) {
      const type = assertOutputType(this.type(field, { parent, field: name, direction: 'output' }));
      fields[name] = { type, description: field.description };
    }
    return { ...fields, ...this.relations(parent) };
  }

  private type({ schema, optional, nullable }: Field, place: Place): GraphQLType {
    const type = this.nullableType(schema, place);
    return optional || nullable ? type : new GraphQLNonNull(type);
  }

  private nullableType(schema: z.ZodType, place: Place): GraphQLNullableType {
    if (schema instanceof z.ZodArray) {
      return new GraphQLList(this.type(fieldOf(schema.element as z.ZodType), place));
    }
    if (!isComposite(schema) && !(schema instanceof z.ZodEnum)) {
      return scalarFor(schema, place.field);
    }

    const declared = namedOrigin(schema);
    const name = declared?.name ?? capitalised(place.parent) + capitalised(place.field);
    const description = declared?.origin.description ?? GLOSSARY[name];
    if (schema instanceof z.ZodEnum) {
      const values = Object.fromEntries(schema.options.map((value) => [value, { value }]));
      return this.once(new GraphQLEnumType({ name, description, values }));
    }
    if (place.direction === 'input') {
      const fields = () => Object.fromEntries(this.inputFields(schema, name));
      return this.once(new GraphQLInputObjectType({ name: `${name}Input`, description, fields }));
    }
    const fields = () => this.outputFields(schema, name);
    return this.once(new GraphQLObjectType({ name, description, fields }));
  }

  private once(type: GraphQLNamedType): GraphQLNamedType {
    const first = this.named.get(type.name) ?? type;
    this.named.set(type.name, first);
    return first;
  }
}
