import { invalidRequest } from '@crownhead/contracts';
import type { z } from 'zod';

/** The longest real event, a long capture, is under 1,000. */
export const MOST_CHARACTERS_A_LINE = 8_192;
const MOST_DEPTH = 16;
/** A string, with the colon after it if it is a key. */
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"\s*:?/g;

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function countKeys(value: unknown, depth = 0): number {
  if (!isContainer(value)) return 0;
  if (depth === MOST_DEPTH) throw new Error('Its JSON is nested too deeply');
  const inner = Object.values(value);
  const own = Array.isArray(value) ? 0 : inner.length;
  return inner.reduce<number>((sum, each) => sum + countKeys(each, depth + 1), own);
}

/** Throws on a repeated key, of which one reader would take the first and another the last. */
export function parseLine(line: string): unknown {
  if (line.length > MOST_CHARACTERS_A_LINE)
    throw new Error(`Its line is over ${MOST_CHARACTERS_A_LINE} characters`);
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    throw new Error('Its line is not one whole JSON value', { cause });
  }
  const written = line.match(STRING)?.filter((text) => text.endsWith(':')).length ?? 0;
  if (written !== countKeys(value)) throw new Error('Its JSON repeats a key');
  return value;
}

function unknownField(given: unknown, known: unknown): string | undefined {
  if (!isContainer(given) || !isContainer(known)) return undefined;
  for (const key of Object.keys(given)) {
    if (!Object.hasOwn(known, key)) return key;
    const inner = unknownField(given[key], known[key]);
    if (inner !== undefined) return `${key}.${inner}`;
  }
  return undefined;
}

/** Why a value does not fit a schema, counting any field that the schema would drop. */
export function misfitOf(schema: z.ZodType, value: unknown): string | undefined {
  const { error, data } = schema.safeParse(value);
  if (error) return invalidRequest(error).refusal.message;
  const field = unknownField(value, data);
  return field === undefined ? undefined : `${field}: no such field`;
}
