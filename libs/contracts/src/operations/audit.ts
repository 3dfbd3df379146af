import * as z from 'zod';
import { correctionReason } from '../admin-events.js';
import { ruledOutcome } from '../game-commands.js';
import { gameSchema } from '../game-view.js';
import { type Incident, incidentSchema, INCIDENTS_KEPT_DAYS } from '../incidents.js';
import { endingExplained, timeDispute, timelineEntry } from '../timeline.js';
import { count } from '../values.js';
import { operation } from './declaration.js';
import { answersWithGame, eventCursor, EVENTS_PER_PAGE, gameId } from './games.js';
import { noteText } from './moderation.js';
import { pageFields, pageOf } from './paging.js';

export * from '../incidents.js';
export * from '../timeline.js';

/** No two incidents of a game have the same, and they are listed in its order. */
export const incidentCursor = ({ at, side, kind, code, ply }: Incident): string =>
  [at, side, kind, code, ply].join('_');

const adminRead = { owner: 'game', access: 'admin', budget: 'reports' } as const;

/** The gateway sends these along the path of a move, and their note to auth. */
const adminRuling = { ...answersWithGame, access: 'admin', budget: 'writes' } as const;
const grounds = {
  reason: correctionReason,
  note: noteText.optional().describe('Kept as a note on the game, and out of the log.'),
};
const RULING_REFUSALS = ['game_not_found', 'own_game', 'idempotency_key_reused'] as const;

export const auditOperations = {
  getGameTimeline: operation({
    ...adminRead,
    summary: `Read why a game ended, and its events with positions and clocks, up to ${EVENTS_PER_PAGE} at a time`,
    route: { method: 'GET', path: '/v1/audit/games/:gameId/timeline', status: 200 },
    graphql: { field: 'gameTimeline' },
    input: eventCursor.extend({
      withPieces: z.boolean().default(false).describe("List each position's pieces too."),
    }),
    output: z
      .object({
        game: gameSchema.describe('As its last event left it.'),
        ending: endingExplained.nullable().describe('Null while the game is in play.'),
        items: z.array(timelineEntry),
        hasMore: z.boolean(),
      })
      .meta({
        id: 'Timeline',
        description: "A run of a game's history. If `hasMore`, ask again after the last `seq`.",
      }),
    refusals: ['game_not_found'],
    playersIn: ({ game }) => answersWithGame.playersIn(game),
  }),
  getGameAt: operation({
    ...answersWithGame,
    ...adminRead,
    summary: 'Read a game as one of its events left it',
    route: { method: 'GET', path: '/v1/audit/games/:gameId/at/:seq', status: 200 },
    graphql: { field: 'gameAt' },
    input: z.strictObject({ gameId, seq: count.min(1) }),
    refusals: ['game_not_found'],
  }),
  listGameIncidents: operation({
    ...adminRead,
    summary: `List the connects, disconnects and refused moves of a game's players, kept ${INCIDENTS_KEPT_DAYS} days, the oldest first`,
    route: { method: 'GET', path: '/v1/audit/games/:gameId/incidents', status: 200 },
    graphql: { field: 'gameIncidents' },
    input: z.strictObject({ gameId, ...pageFields }),
    output: pageOf(incidentSchema, 'IncidentPage'),
    cursorAfter: incidentCursor,
    refusals: ['game_not_found'],
  }),
  getTimeDispute: operation({
    ...adminRead,
    summary: 'Find what became of the move of a player whose time ran out',
    route: { method: 'GET', path: '/v1/audit/games/:gameId/time-dispute', status: 200 },
    graphql: { field: 'timeDispute' },
    input: z.strictObject({ gameId }),
    output: timeDispute,
    refusals: ['game_not_found'],
  }),
  endGame: operation({
    ...adminRuling,
    summary: 'End a game that is in play',
    route: { method: 'POST', path: '/v1/games/:gameId/end', status: 200 },
    graphql: { field: 'endGame' },
    input: z.strictObject({ gameId, outcome: ruledOutcome, ...grounds }),
    refusals: [...RULING_REFUSALS, 'game_over'],
  }),
  voidGame: operation({
    ...adminRuling,
    summary: "Void a finished game's result; a game that is void already stays as it is",
    route: { method: 'POST', path: '/v1/games/:gameId/void', status: 200 },
    graphql: { field: 'voidGame' },
    input: z.strictObject({ gameId, ...grounds }),
    refusals: [...RULING_REFUSALS, 'game_in_play', 'no_result'],
  }),
};
