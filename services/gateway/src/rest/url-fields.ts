import type { Operation } from '@crownhead/contracts';
import { z } from 'zod';

export type Fields = Record<string, unknown>;

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** Text that does not fit its declared type stays text, for validation to refuse by name. */
function fromUrlText(text: unknown, type: unknown): unknown {
  if (typeof text !== 'string') return text;
  if ((type === 'integer' || type === 'number') && DECIMAL.test(text)) return Number(text);
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}

/** Picks the declared fields out of a URL's parameters. */
export function urlReader({ input }: Pick<Operation, 'input'>): (parameters: Fields) => Fields {
  const { properties = {} } = z.toJSONSchema(input, { io: 'input' });
  const fields = Object.entries(properties) as [string, z.core.JSONSchema.JSONSchema][];
  return (parameters) =>
    Object.fromEntries(
      fields
        .filter(([name]) => name in parameters)
        .map(([name, { type }]) => [name, fromUrlText(parameters[name], type)]),
    );
}
