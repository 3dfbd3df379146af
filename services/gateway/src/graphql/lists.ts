import { type Operation, type OperationName, operations } from '@crownhead/contracts';
import { z } from 'zod';
import { namedOrigin } from './shapes.js';

/** An operation's answer as GraphQL gives it. */
export interface Presentation {
  readonly schema: z.ZodType;
  /** For the input fields that GraphQL names otherwise. */
  readonly argumentNames: Readonly<Record<string, string>>;
  readonly present: (answer: unknown) => unknown;
}

interface Page {
  readonly items: unknown[];
  readonly nextCursor: string | null;
}

const pageInfo = z
  .object({
    hasNextPage: z.boolean(),
    endCursor: z.string().nullable().describe("The last edge's cursor; null if the page is empty."),
  })
  .meta({ id: 'PageInfo', description: 'Where a page ends, and whether the list goes on.' });

function connection(page: z.ZodObject, cursorOf: (item: unknown) => string): Presentation {
  const nodes = page.shape['items'] as z.ZodArray<z.ZodType>;
  const edge = z.object({ node: nodes.element, cursor: z.string() }).meta({
    id: `${namedOrigin(nodes.element)?.name}Edge`,
    description: 'An item, with the cursor to send as `after` for those that follow it.',
  });
  const id = namedOrigin(page)?.name.replace(/Page$/, 'Connection');
  const others = page.omit({ items: true, nextCursor: true }).shape;
  return {
    schema: z
      .object({ nodes, edges: z.array(edge), pageInfo, ...others })
      .meta({ id, description: page.description }),
    argumentNames: { limit: 'first', cursor: 'after' },
    present(answer) {
      const { items, nextCursor, ...rest } = answer as Page;
      const edges = items.map((node) => ({ node, cursor: cursorOf(node) }));
      const endCursor = edges.at(-1)?.cursor ?? null;
      const hasNextPage = nextCursor !== null;
      return { ...rest, nodes: items, edges, pageInfo: { hasNextPage, endCursor } };
    },
  };
}

/** A page is a cursor connection, and an answer that holds nothing but `items` is a plain list. */
export function presentationOf(name: OperationName): Presentation {
  const { output, cursorAfter }: Operation = operations[name];
  const shape: Record<string, z.ZodType> = output instanceof z.ZodObject ? output.shape : {};
  if (shape['nextCursor']) {
    if (!cursorAfter) throw new Error(`${name} is a paged list, and must declare cursorAfter.`);
    return connection(output as z.ZodObject, cursorAfter as (item: unknown) => string);
  }
  if (shape['items'] && Object.keys(shape).length === 1)
    return { schema: shape['items'], argumentNames: {}, present: (list) => (list as Page).items };
  return { schema: output, argumentNames: {}, present: (answer) => answer };
}
