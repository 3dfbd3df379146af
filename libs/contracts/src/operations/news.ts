import * as z from 'zod';
import { newsItem } from '../news.js';
import { count } from '../values.js';
import { operation } from './declaration.js';

export const NEWS_PER_PAGE = 100;

/** Where a reader of their own news starts, on a socket or a GraphQL subscription. */
export const newsCursor = z.strictObject({
  after: count.optional().describe('Only news with a greater `seq`; by default, only what is new.'),
});

export const newsOperations = {
  listNews: operation({
    summary: `Read your news in order, up to ${NEWS_PER_PAGE} at a time`,
    owner: 'matchmaking',
    route: { method: 'GET', path: '/v1/me/news', status: 200 },
    graphql: { field: 'news' },
    access: 'player',
    budget: 'reads',
    shed: 'last',
    input: z.strictObject({ after: count.default(0).describe('Only news with a greater `seq`.') }),
    output: z
      .object({
        items: z.array(newsItem),
        hasMore: z.boolean(),
        lastSeq: count.describe('Of your latest news, even if that is no longer kept.'),
      })
      .meta({ id: 'NewsPage', description: "A run of a player's news, oldest first." }),
    refusals: [],
  }),
};
