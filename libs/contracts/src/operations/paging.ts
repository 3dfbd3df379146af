import * as z from 'zod';
import { count } from '../values.js';

export const PAGE_SIZE = { usual: 50, most: 100 } as const;

/** The input fields of every list. A cursor that its owner cannot read is `invalid_request`. */
export const pageFields = {
  cursor: z.string().max(200).optional().describe('The cursor with which the page before ended.'),
  limit: count.min(1).max(PAGE_SIZE.most).default(PAGE_SIZE.usual),
};

export const pageOf = <Item extends z.ZodType>(item: Item, id: string) =>
  z
    .object({
      items: z.array(item),
      nextCursor: z.string().nullable().describe('Null on the last page.'),
    })
    .meta({ id, description: 'One page of a list.' });
