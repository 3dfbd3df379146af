import * as z from 'zod';
import { count, type Player, playerIdText } from '../values.js';
import { operation } from './declaration.js';
import { anAnalystsRead, gameFilters } from './game-filters.js';
import { gameSearchOperations } from './game-search.js';
import * as answers from './statistics-answers.js';

export type { GameFilters } from './game-filters.js';
export type { FoundGame } from './game-search.js';
export type { Pace, Spread, Tally } from './statistics-answers.js';

export const MOST_PERIODS = 1_100;

const includeComputer = z
  .boolean()
  .default(false)
  .describe("Also count games with a computer's seat. `mode: computer` implies it.");
const includeVoided = z.boolean().default(false).describe('Also count voided games.');
const filters = { ...gameFilters, includeComputer, includeVoided };

const period = z
  .enum(['day', 'week', 'month'])
  .meta({ id: 'CalendarPeriod', description: 'A unit of the calendar. A week begins on Monday.' })
  .default('day');
const bandWidth = count.min(10).max(1_000).default(100).describe('In rating points.');

const at = (path: string, field: string) =>
  ({
    ...anAnalystsRead,
    route: { method: 'GET', path: `/v1/analytics/${path}`, status: 200 },
    graphql: { field },
  }) as const;

/** A computer comes with its name. */
const unnamed = (players: Player[]) => players.filter(({ nickname }) => nickname === null);

export const statisticsOperations = {
  ...gameSearchOperations,
  getOverview: operation({
    ...at('overview', 'overview'),
    summary: 'Count the games in play, by mode and by variant',
    input: z.strictObject({}),
    output: answers.overview,
    refusals: [],
  }),
  getActivity: operation({
    ...at('activity', 'activity'),
    summary: 'Count games, and active, new and returning players, by day, week or month',
    input: z.strictObject({ ...filters, period }),
    output: answers.activity,
  }),
  getComputerShare: operation({
    ...at('computer-share', 'computerShare'),
    summary: 'Count the games against a computer among all games, by day, week or month',
    input: z.strictObject({ ...gameFilters, includeVoided, period }),
    output: answers.computerShare,
  }),
  getResults: operation({
    ...at('results', 'results'),
    summary: 'Count wins by side, and draws, in all and by variant',
    input: z.strictObject(filters),
    output: answers.results,
  }),
  getResultsByRating: operation({
    ...at('results-by-rating', 'resultsByRating'),
    summary: 'Count the results of rated games by rating band',
    input: z.strictObject({ ...filters, bandWidth }),
    output: answers.resultsByRating,
  }),
  getEndings: operation({
    ...at('endings', 'endings'),
    summary: 'Count games by why they ended or were aborted',
    input: z.strictObject(filters),
    output: answers.endings,
  }),
  getLengths: operation({
    ...at('lengths', 'lengths'),
    summary: 'Read how long games were, in plies and in time',
    input: z.strictObject(filters),
    output: answers.lengths,
  }),
  getTimeUse: operation({
    ...at('time-use', 'timeUse'),
    summary: 'Read the mean time of a move, by side, stage of the game and time control',
    input: z.strictObject(filters),
    output: answers.timeUse,
  }),
  getWaits: operation({
    ...at('waits', 'waits'),
    summary: 'Read how long players waited for a pairing, by how the wait ended',
    input: z.strictObject(gameFilters),
    output: answers.waits,
  }),
  getRatingDistribution: operation({
    ...at('rating-distribution', 'ratingDistribution'),
    summary: "Read how players' present ratings are distributed",
    input: z.strictObject({
      variant: gameFilters.variant.describe('Without it, a player counts once in each variant.'),
      minGames: count.min(1).default(1).describe('Leave out ratings of fewer games.'),
      bandWidth,
    }),
    output: answers.ratingDistribution,
  }),
  getPlayerRecord: operation({
    ...at('players/:playerId/record', 'playerRecord'),
    summary: "Count a player's wins, draws and losses, by side, variant and opponent",
    input: z.strictObject({ playerId: playerIdText, ...filters }),
    output: answers.playerRecord,
    playersIn: ({ player, opponents }) =>
      unnamed([player, ...opponents.map(({ opponent }) => opponent)]),
  }),
  getHeadToHead: operation({
    ...at('players/:playerId/record/:opponentId', 'headToHead'),
    summary: "Count a player's wins, draws and losses against one opponent",
    input: z.strictObject({
      ...{ playerId: playerIdText, opponentId: playerIdText },
      ...{ ...gameFilters, includeVoided },
    }),
    output: answers.headToHead,
    playersIn: ({ player, opponent }) => unnamed([player, opponent]),
  }),
};
