import { z } from 'zod';

/** A declared value, as GraphQL sees it: what it is, and apart from that whether it is there. */
export interface Field {
  readonly schema: z.ZodType;
  readonly optional: boolean;
  /** Null is one of its values. */
  readonly nullable: boolean;
  readonly defaultValue?: unknown;
  readonly description?: string;
}

export function fieldOf(schema: z.ZodType): Field {
  const around = (inner: z.core.$ZodType, change: Partial<Field>): Field => {
    const field = fieldOf(inner as z.ZodType);
    return { ...field, ...change, description: schema.description ?? field.description };
  };
  if (schema instanceof z.ZodOptional) return around(schema.unwrap(), { optional: true });
  if (schema instanceof z.ZodNullable) return around(schema.unwrap(), { nullable: true });
  if (schema instanceof z.ZodDefault) {
    return around(schema.unwrap(), { optional: true, defaultValue: schema.def.defaultValue });
  }
  return { schema, optional: false, nullable: false, description: schema.description };
}

/** The schema that was given an `id`. `describe` makes a copy, which has only a link to it. */
export function namedOrigin(schema: z.ZodType): { name: string; origin: z.ZodType } | undefined {
  const name = schema.meta()?.id;
  if (name !== undefined) return { name, origin: schema };
  return schema._zod.parent && namedOrigin(schema._zod.parent as z.ZodType);
}

export type Composite = z.ZodObject | z.ZodDiscriminatedUnion;

export const isComposite = (schema: z.ZodType): schema is Composite =>
  schema instanceof z.ZodObject || schema instanceof z.ZodDiscriminatedUnion;

export function fieldsOf(schema: Composite): Map<string, Field> {
  if (schema instanceof z.ZodDiscriminatedUnion) return flatFields(schema);
  const shape = Object.entries<z.ZodType>(schema.shape);
  return new Map(shape.map(([name, field]) => [name, fieldOf(field)]));
}

/**
 * GraphQL has no union inputs, so a union is one flat type. Its tag is an enum, a field that some
 * cases lack is optional, and an object whose shape depends on the case is plain JSON.
 */
function flatFields(union: z.ZodDiscriminatedUnion): Map<string, Field> {
  const tag = union.def.discriminator;
  const cases = (union.options as z.ZodObject[]).map(fieldsOf);
  const tagOf = (fields: Map<string, Field>) =>
    (fields.get(tag)?.schema as z.ZodLiteral<string>).value;

  const flat = new Map<string, Field>();
  for (const [name, field] of cases.flatMap((fields) => [...fields])) {
    if (flat.has(name)) continue;
    const holders = cases.filter((fields) => fields.has(name));
    const varies = holders.some((fields) => fields.get(name)?.schema !== field.schema);
    if (name === tag) {
      flat.set(name, fieldOf(z.enum(cases.map(tagOf))));
    } else if (varies && isComposite(field.schema)) {
      flat.set(name, fieldOf(z.unknown().describe(`Its fields depend on \`${tag}\`.`)));
    } else if (holders.length < cases.length) {
      const only = `Only where \`${tag}\` is ${holders.map(tagOf).join(' or ')}.`;
      const description = field.description ? `${field.description} ${only}` : only;
      flat.set(name, { ...field, optional: true, description });
    } else {
      flat.set(name, field);
    }
  }
  return flat;
}

/** GraphQL clients write null for "not given". It is kept only where null is a declared value. */
export function withoutAbsent(value: unknown, schema: z.ZodType): unknown {
  if (Array.isArray(value) && schema instanceof z.ZodArray) {
    return value.map((item) => withoutAbsent(item, fieldOf(schema.element as z.ZodType).schema));
  }
  if (value === null || !isComposite(schema)) return value;
  const given = value as Record<string, unknown>;
  return Object.fromEntries(
    [...fieldsOf(schema)]
      .filter(
        ([name, { nullable }]) => given[name] !== undefined && (given[name] !== null || nullable),
      )
      .map(([name, field]) => [name, withoutAbsent(given[name], field.schema)]),
  );
}
