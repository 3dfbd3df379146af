import * as z from 'zod';
import { gameIdText } from '../game-id.js';
import { ratingCause, ratingPoints } from '../rating-events.js';
import { count, instant, type Player, player, playerIdText, side } from '../values.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';

const variant = z.string().max(100);

const ratingFields = {
  rating: ratingPoints,
  games: count.describe('Rated games in this variant, less any that were voided.'),
  provisional: z.boolean().describe('True below 10 games.'),
};

const rating = z
  .object({ variant: z.string(), ...ratingFields })
  .meta({ id: 'Rating', description: "A player's Elo rating in one variant." });

const ratingChange = z
  .object({
    player,
    variant: z.string(),
    seq: count.describe("Counts the player's changes in this variant, from 1."),
    before: ratingPoints,
    after: ratingPoints,
    cause: ratingCause,
    gameId: z.string(),
    side,
    at: instant,
  })
  .meta({ id: 'RatingChange', description: "One entry in a player's ledger." });
export type RatingChange = z.infer<typeof ratingChange>;

const standing = z
  .object({
    rank: count.describe('One more than the number of players with a higher rating.'),
    player,
    ...ratingFields,
  })
  .meta({ id: 'Standing', description: "A player's place on a leaderboard." });
export type Standing = z.infer<typeof standing>;

const leaderboard = pageOf(standing, 'StandingPage')
  .extend({
    total: count.describe('Players on the whole leaderboard.'),
    own: standing.nullable().describe("The caller's place; null if they have none."),
  })
  .meta({ id: 'Leaderboard', description: "One page of a variant's players, the best first." });

const aRead = { owner: 'rating', access: 'anyone', budget: 'reads' } as const;
const playersOf = (items: { player: Player }[]) => items.map((item) => item.player);

export const ratingOperations = {
  getRatings: operation({
    ...aRead,
    summary: "Read a player's rating in each variant in which they have played a rated game",
    route: { method: 'GET', path: '/v1/players/:playerId/ratings', status: 200 },
    graphql: { field: 'ratings' },
    input: z.strictObject({ playerId: playerIdText }),
    output: z
      .object({ items: z.array(rating) })
      .meta({ id: 'RatingList', description: "A player's ratings." }),
    refusals: [],
  }),
  listRatingHistory: operation({
    ...aRead,
    summary: "List the changes of a player's rating in one variant, the newest first",
    route: { method: 'GET', path: '/v1/players/:playerId/ratings/:variant/history', status: 200 },
    graphql: { field: 'ratingHistory' },
    input: z.strictObject({ playerId: playerIdText, variant, ...pageFields }),
    output: pageOf(ratingChange, 'RatingChangePage'),
    cursorAfter: ({ seq }) => String(seq),
    refusals: ['unknown_variant'],
    playersIn: ({ items }) => playersOf(items),
  }),
  getRatingChanges: operation({
    ...aRead,
    summary: 'Read what a game did to ratings; empty unless it has been rated',
    route: { method: 'GET', path: '/v1/games/:gameId/rating-changes', status: 200 },
    graphql: { field: 'ratingChanges' },
    input: z.strictObject({ gameId: gameIdText }),
    output: z.object({ items: z.array(ratingChange) }).meta({
      id: 'RatingChangeList',
      description: "A game's entries, then those of its void; of each two, the first side's first.",
    }),
    refusals: [],
    playersIn: ({ items }) => playersOf(items),
  }),
  getLeaderboard: operation({
    ...aRead,
    summary: "Read a variant's leaderboard; it needs sign-in unless the operator has opened it",
    route: { method: 'GET', path: '/v1/leaderboards/:variant', status: 200 },
    graphql: { field: 'leaderboard' },
    input: z.strictObject({ variant, ...pageFields }),
    output: leaderboard,
    cursorAfter: ({ rating, player }) => `${rating}.${player.id}`,
    refusals: ['sign_in_required', 'unknown_variant'],
    playersIn: ({ items, own }) => playersOf(own ? [...items, own] : items),
  }),
};
