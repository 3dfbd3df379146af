import * as z from 'zod';
import { gameSchema } from '../game-view.js';
import { count, instant } from '../values.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';

const { variant, options, timeControl, mode, status, createdAt, players, result, abortReason } =
  gameSchema.shape;

const gameSummary = z
  .object({
    gameId: z.string(),
    ...{ variant, options, timeControl, mode, status, createdAt, players, result, abortReason },
    endedAt: instant.nullable(),
    plies: count.nullable().describe('The length of the game, once it has ended.'),
  })
  .meta({ id: 'GameSummary', description: "A game's settings, players and result." });
export type GameSummary = z.infer<typeof gameSummary>;

const listFields = { variant: z.string().max(100).optional(), ...pageFields };

const listsGames = {
  owner: 'game',
  access: 'anyone',
  budget: 'reads',
  output: pageOf(gameSummary, 'GameSummaryPage'),
  cursorAfter: ({ createdAt, gameId }: GameSummary) => `${Date.parse(createdAt)}.${gameId}`,
  refusals: [],
  playersIn: ({ items }: { items: GameSummary[] }) =>
    items.flatMap(({ players }) => [players.first, players.second]).filter(({ bot }) => !bot),
} as const;

export const gameListOperations = {
  listLiveGames: operation({
    ...listsGames,
    summary: 'List the quick and ranked games in play, the newest first',
    route: { method: 'GET', path: '/v1/live-games', status: 200 },
    graphql: { field: 'liveGames' },
    input: z.strictObject(listFields),
  }),
  listPlayerGames: operation({
    ...listsGames,
    summary: "List a player's games, the newest first; others see only the quick and ranked ones",
    route: { method: 'GET', path: '/v1/players/:playerId/games', status: 200 },
    graphql: { field: 'playerGames' },
    input: z.strictObject({ playerId: z.string().max(100), ...listFields }),
  }),
};
