import { accept, type Answer, instant, refuse } from '@crownhead/contracts';

const CURSOR = /^([\w-]+)\.(.*)$/s;

export const notACursor = () => refuse('invalid_request', 'cursor: is not a cursor of this list');

/** `found` has one item more than `limit` if the list goes on. */
export function pageOf<Item>(
  found: Item[],
  limit: number,
  list: { cursorAfter?(item: Item): string },
) {
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { items: found.slice(0, limit), nextCursor: (last && list.cursorAfter?.(last)) ?? null };
}

/** An item's id, and what the list is ordered by. */
export function readCursor(cursor: string): { id: string; place: string } | undefined {
  const [, id, place = ''] = CURSOR.exec(cursor) ?? [];
  return id === undefined ? undefined : { id, place };
}

/** The condition for the rest of a list that is ordered by two fields, latest first. */
export function olderThan(
  cursor: string | undefined,
  timeField: string,
  idField: string,
): Answer<object> {
  if (cursor === undefined) return accept({});
  const { id, place } = readCursor(cursor) ?? {};
  const { data: at } = instant.safeParse(place);
  // Postgres has no year 0.
  if (at === undefined || Date.parse(at) < 0) return notACursor();
  const time = new Date(at);
  return accept({
    [timeField]: { lte: time },
    OR: [{ [timeField]: { lt: time } }, { [idField]: { lt: id } }],
  });
}
