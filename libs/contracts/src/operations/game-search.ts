import * as z from 'zod';
import { correctionReason } from '../admin-events.js';
import { gameEnding } from '../game-events.js';
import { gameSchema } from '../game-view.js';
import { ratingPoints } from '../rating-events.js';
import { bothSides, count, instant, playerIdText, side } from '../values.js';
import { operation } from './declaration.js';
import { anAnalystsRead, gameFilters } from './game-filters.js';
import { signalKind } from './insights.js';
import { pageFields, pageOf } from './paging.js';

const { variant, options, timeControl, mode, status, createdAt, players, result, abortReason } =
  gameSchema.shape;

const ratingStep = z
  .object({ before: ratingPoints, after: ratingPoints })
  .meta({ id: 'RatingStep', description: "A player's rating before and after a game." });

const foundGame = z
  .object({
    gameId: z.string(),
    ...{ variant, options, timeControl, mode, status, createdAt, players, result, abortReason },
    endedAt: instant.nullable(),
    plies: count.nullable().describe('The length of the game, once it has ended.'),
    ratings: bothSides(ratingStep)
      .meta({ id: 'RatingSteps', description: "What a game's result did to ratings." })
      .nullable()
      .describe('Null unless the game was rated. A void leaves these as they were.'),
    voidReason: correctionReason.nullable(),
  })
  .meta({ id: 'FoundGame', description: "A game's settings, players, result and ratings." });
export type FoundGame = z.infer<typeof foundGame>;

export const gameSearchOperations = {
  searchGames: operation({
    ...anAnalystsRead,
    summary: 'Search all games, the newest first',
    route: { method: 'GET', path: '/v1/analytics/games', status: 200 },
    graphql: { field: 'searchGames' },
    input: z.strictObject({
      ...gameFilters,
      playerId: playerIdText.optional(),
      opponentId: playerIdText.optional().describe('The other player. It needs `playerId`.'),
      computer: z.boolean().optional().describe('Only games with, or without, a computer.'),
      status: status.optional(),
      result: z
        .enum([...side.options, 'draw', 'win', 'loss'])
        .meta({
          id: 'ResultFilter',
          description: 'The side that won, a draw, or how the game went for `playerId`.',
        })
        .optional(),
      reason: gameEnding.shape.reason
        .meta({ id: 'ReasonFilter', description: 'Why a game ended or was aborted.' })
        .optional(),
      flag: z
        .enum(['any', ...signalKind.options])
        .meta({ id: 'FlagFilter', description: 'A kind of fair-play signal, or any kind.' })
        .optional()
        .describe('Only games that are evidence in such a signal. For admins.'),
      ...pageFields,
    }),
    output: pageOf(foundGame, 'FoundGamePage'),
    cursorAfter: ({ createdAt, gameId }) => `${Date.parse(createdAt)}.${gameId}`,
    playersIn: ({ items }) =>
      items.flatMap(({ players }) => [players.first, players.second]).filter(({ bot }) => !bot),
  }),
};
