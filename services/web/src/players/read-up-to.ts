const LONGEST_PAGE = 100;

interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

/** The first items of a list, over as many pages as that takes. */
export async function readUpTo<Item>(
  most: number,
  ask: (page: { cursor: string | undefined; limit: number }) => Promise<Page<Item>>,
): Promise<{ items: Item[]; hasMore: boolean }> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await ask({ cursor, limit: Math.min(most - items.length, LONGEST_PAGE) });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < most);
  return { items, hasMore: cursor !== undefined };
}
