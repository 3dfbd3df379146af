import * as z from 'zod';
import { adminActionType } from '../admin-events.js';
import { gameSchema } from '../game-view.js';
import {
  count,
  gameMode,
  gameOptions,
  instant,
  player,
  playerIdText,
  resultReason,
} from '../values.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';

/** The plies of each game that the explorer counts. A change needs a rebuild. */
export const OPENING_DEPTH = 16;
/** How many of its games a signal shows. */
export const EVIDENCE_SHOWN = 20;

const results = {
  games: count,
  firstWins: count.describe('Games won by the side that moved first in the game.'),
  draws: count,
  secondWins: count,
};

const openingMove = z
  .object({ move: z.string(), ...results })
  .meta({ id: 'OpeningMove', description: 'A move, and how the games that played it ended.' });
export type OpeningMove = z.infer<typeof openingMove>;

const openingPosition = z
  .object(
    gameSchema.pick({
      fen: true,
      turn: true,
      pieces: true,
      legalMoves: true,
      mustCapture: true,
      moveDetails: true,
      score: true,
      result: true,
    }).shape,
  )
  .meta({ id: 'OpeningPosition', description: 'All that is needed to draw a board and go on.' });

const opening = z
  .object({
    variant: z.string(),
    options: gameOptions,
    depth: count.describe('Only this many plies of each game are counted.'),
    line: z.array(z.string()).describe('The moves that were given, as they are written.'),
    position: openingPosition,
    ...results,
    ended: count.describe('Games that ended in this position, and so are under no move.'),
    moves: z.array(openingMove).describe('The most played first.'),
  })
  .meta({ id: 'Opening', description: 'A position, and how the games that reached it went on.' });
export type Opening = z.infer<typeof opening>;

export const signalKind = z
  .enum(['boosting', 'sandbagging', 'even_timing'])
  .meta({ id: 'SignalKind', description: 'What a fair-play signal suspects.' });
export type SignalKind = z.infer<typeof signalKind>;

const signalStatus = z
  .enum(['open', 'dismissed'])
  .meta({ id: 'SignalStatus', description: 'Whether a signal has evidence yet to be judged.' });

const moveTiming = z
  .object({
    timedMoves: count.describe('Moves that were neither instant nor made short of time.'),
    medianMs: count,
    evenMoves: count.describe('Those that took within 15% of the median.'),
  })
  .meta({ id: 'MoveTiming', description: 'How evenly a player moved in one game.' });
export type MoveTiming = z.infer<typeof moveTiming>;

const signalGame = z
  .object({
    gameId: z.string(),
    variant: z.string(),
    endedAt: instant,
    rated: z.boolean(),
    voided: z.boolean(),
    winnerId: z.string().nullable().describe('Null for a draw.'),
    loserId: z.string().nullable(),
    reason: resultReason,
    plies: count,
    timing: moveTiming.nullable().describe('Only for `even_timing`.'),
  })
  .meta({ id: 'SignalGame', description: 'A game that is evidence for a signal.' });
export type SignalGame = z.infer<typeof signalGame>;

const actor = z.string().describe("An admin's player id, or `operator`.");

const dismissal = z
  .object({ actor, at: instant, through: instant.describe('The end of the last game judged.') })
  .meta({ id: 'Dismissal', description: "An admin's finding that a signal needs nothing more." });

const signal = z
  .object({
    id: z.string(),
    kind: signalKind,
    pattern: z
      .enum(['trading', 'feeding'])
      .meta({ id: 'BoostingPattern', description: 'Whether both of a pair lose, or only one.' })
      .nullable()
      .describe('Only for `boosting`.'),
    status: signalStatus,
    players: z.array(player).describe('One, or a pair with the one who won more first.'),
    games: count.describe('All the games that are evidence, shown or not.'),
    firstAt: instant.describe('The end of the first of them.'),
    lastAt: instant.describe('The end of the last.'),
    evidence: z.array(signalGame).describe(`The newest ${EVIDENCE_SHOWN}, the newest first.`),
    dismissal: dismissal.nullable().describe('The latest, also once the signal has opened again.'),
  })
  .meta({ id: 'Signal', description: 'A suspicion with its evidence, for a person to judge.' });
export type Signal = z.infer<typeof signal>;

const adminAction = z
  .object({
    id: z.string(),
    type: adminActionType,
    at: instant,
    actor,
    subject: z.string().describe("The id of a game, player or signal, or a projection's name."),
    detail: z.string().nullable().describe('A reason, a role or the like.'),
  })
  .meta({ id: 'AdminAction', description: 'One thing that an admin did.' });
export type AdminAction = z.infer<typeof adminAction>;

const idText = z.string().regex(/^[\w.:-]{1,100}$/);
const adminRead = { owner: 'analytics', access: 'admin', budget: 'reports' } as const;
const oneSignal = {
  output: signal,
  refusals: ['signal_not_found'],
  playersIn: ({ players }: Signal) => players,
} as const;

export const insightOperations = {
  exploreOpening: operation({
    summary: 'Read the moves that were played from a position, with their results',
    route: { method: 'GET', path: '/v1/analytics/openings/:variant', status: 200 },
    graphql: { field: 'opening' },
    owner: 'analytics',
    access: 'analyst',
    budget: 'reports',
    input: z.strictObject({
      variant: z.string().max(100),
      fen: z.string().max(1_000).optional().describe('By default the start.'),
      moves: z
        .string()
        .max(4_000)
        .optional()
        .describe('Played from that position; parted by spaces or commas.'),
      ...gameOptions.shape,
      // A URL has no null.
      pointsToWin: count.optional().describe('Cờ toán: 10, 15, 20, or 0 for no target.'),
      mode: gameMode.optional(),
      includeComputer: z
        .boolean()
        .default(false)
        .describe("Also count games with a computer's seat. `mode: computer` implies it."),
      includeVoided: z.boolean().default(false).describe('Also count voided games.'),
    }),
    output: opening,
    refusals: [
      'unknown_variant',
      'invalid_options',
      'illegal_move',
      'capture_required',
      'ambiguous_move',
    ],
  }),
  listSignals: operation({
    summary: 'List fair-play signals, the one with the latest evidence first',
    route: { method: 'GET', path: '/v1/audit/signals', status: 200 },
    graphql: { field: 'signals' },
    ...adminRead,
    input: z.strictObject({
      status: z
        .enum([...signalStatus.options, 'all'])
        .meta({ id: 'SignalChoice', description: 'Which signals to list.' })
        .default('open'),
      kind: signalKind.optional(),
      playerId: playerIdText.optional(),
      ...pageFields,
    }),
    output: pageOf(signal, 'SignalPage'),
    cursorAfter: ({ lastAt, id }) => `${Date.parse(lastAt)}.${id}`,
    refusals: [],
    playersIn: ({ items }) => items.flatMap(({ players }) => players),
  }),
  getSignal: operation({
    summary: 'Read a fair-play signal',
    route: { method: 'GET', path: '/v1/audit/signals/:signalId', status: 200 },
    graphql: { field: 'signal', argumentNames: { signalId: 'id' } },
    ...adminRead,
    input: z.strictObject({ signalId: idText }),
    ...oneSignal,
  }),
  dismissSignal: operation({
    summary: 'Take a signal off the queue, until it has new evidence',
    route: { method: 'POST', path: '/v1/audit/signals/:signalId/dismiss', status: 200 },
    graphql: { field: 'dismissSignal' },
    ...adminRead,
    budget: 'writes',
    input: z.strictObject({
      signalId: idText,
      through: instant
        .optional()
        .describe('The `lastAt` that you saw. Any later evidence keeps the signal open.'),
    }),
    ...oneSignal,
  }),
  listAdminActions: operation({
    summary: 'List what admins have done, the newest first',
    route: { method: 'GET', path: '/v1/audit/actions', status: 200 },
    graphql: { field: 'adminActions' },
    ...adminRead,
    input: z.strictObject({
      actor: playerIdText.optional(),
      subject: idText.optional(),
      // On the socket, `type` names the operation.
      action: adminActionType.optional(),
      ...pageFields,
    }),
    output: pageOf(adminAction, 'AdminActionPage'),
    cursorAfter: ({ at, id }) => `${Date.parse(at)}.${id}`,
    refusals: [],
  }),
};
