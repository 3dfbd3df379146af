import { refuse, type Refused } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';

/** The time and the id of the last item on the page before. */
const CURSOR = /^(\d{1,13})\.([!-~]+)$/;

/** The condition on `(time, id)` for the rows that follow a cursor; undefined if it is unreadable. */
export function following(columns: Sql, cursor: string | undefined): Sql | undefined {
  if (cursor === undefined) return sql`true`;
  const [, epochMs, id] = CURSOR.exec(cursor) ?? [];
  return epochMs ? sql`(${columns}) < (${new Date(Number(epochMs))}, ${id})` : undefined;
}

export const strangeCursor = (): Refused =>
  refuse('invalid_request', 'cursor: it is not from this list');

/** `found` has one item more than the page, if the list goes on. */
export function pageFrom<Item>(
  found: readonly Item[],
  limit: number,
  list: { cursorAfter?(item: Item): string },
) {
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { items: found.slice(0, limit), nextCursor: (last && list.cursorAfter?.(last)) ?? null };
}
