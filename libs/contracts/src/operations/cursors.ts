import type { GameSummary } from './game-lists.js';
import type { OperationName, OutputOf } from './index.js';

type Cursors = {
  [Name in OperationName as 'nextCursor' extends keyof OutputOf<Name> ? Name : never]: (
    item: OutputOf<Name> extends { items: (infer Item)[] } ? Item : never,
  ) => string;
};

const afterGame = ({ createdAt, gameId }: GameSummary) => `${Date.parse(createdAt)}.${gameId}`;

/** For each list, the `nextCursor` of a page that ends with an item. It is a GraphQL edge's cursor. */
export const cursorAfter: Cursors = {
  listStaff: ({ id }) => id,
  listLiveGames: afterGame,
  listPlayerGames: afterGame,
  listRatingHistory: ({ seq }) => String(seq),
  getLeaderboard: ({ rating, player }) => `${rating}.${player.id}`,
};
