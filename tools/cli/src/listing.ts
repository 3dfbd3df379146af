import { PAGE_SIZE } from '@crownhead/contracts';
import { type OperatorOptions, printable } from './operator.js';

export interface Printing extends OperatorOptions {
  json?: boolean;
}

export interface Listing extends Printing {
  limit: number;
}

export type ReadPage<Item> = (page: {
  cursor?: string;
  limit: number;
}) => Promise<{ items: Item[]; nextCursor: string | null }>;

export function print<Item>(item: Item, linesOf: (item: Item) => string[], { json }: Printing) {
  for (const line of json ? [JSON.stringify(item)] : linesOf(item)) console.log(printable(line));
}

/** Prints a paged list up to the limit, and says so if it goes on. */
export async function printList<Item>(
  read: ReadPage<Item>,
  linesOf: (item: Item) => string[],
  options: Listing,
): Promise<void> {
  let left = options.limit;
  let cursor: string | undefined;
  do {
    const page = await read({ cursor, limit: Math.min(left, PAGE_SIZE.most) });
    for (const item of page.items) print(item, linesOf, options);
    left -= page.items.length;
    cursor = page.nextCursor ?? undefined;
  } while (cursor && left > 0);
  if (cursor) console.error('There are more. Give a higher --limit to see them.');
  else if (left === options.limit && !options.json) console.log('None.');
}
