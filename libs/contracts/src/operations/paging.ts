import { z } from 'zod';
import { count } from '../values.js';

/** The input fields of every list. A cursor that its owner cannot read is `invalid_request`. */
export const pageFields = {
  cursor: z.string().max(200).optional().describe('The `nextCursor` of the page before.'),
  limit: count.min(1).max(100).default(50),
};

export const pageOf = <Item extends z.ZodType>(item: Item, id: string) =>
  z
    .object({
      items: z.array(item),
      nextCursor: z.string().nullable().describe('Null on the last page.'),
    })
    .meta({ id, description: 'One page of a list.' });
