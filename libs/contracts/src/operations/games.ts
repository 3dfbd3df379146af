import * as z from 'zod';
import { drawAnswerFields, drawOfferFields, moveFields, takeBackFields } from '../game-commands.js';
import { gameEventSchema } from '../game-events.js';
import { type Game, gameSchema } from '../game-view.js';
import { bothSides, count, gameOptions, side } from '../values.js';
import { operation } from './declaration.js';

export const EVENTS_PER_PAGE = 1_000;

export const gameId = z.string().max(100);

/** Where a reader of a game's events starts, on a page, a socket or a GraphQL subscription. */
export const eventCursor = z.strictObject({
  gameId,
  after: count.default(0).describe('Only events with a greater `seq`.'),
});

export const startedGame = z.object({ gameId: z.string() }).meta({ id: 'StartedGame' });

const board = z
  .object({
    columns: count,
    rows: count,
    nearSide: side.describe('The side whose back row is row 0 and whose left is column 0.'),
    squares: z.array(
      z
        .object({ name: z.string(), column: count, row: count, marked: z.boolean().optional() })
        .meta({ id: 'Square' }),
    ),
  })
  .meta({ id: 'Board' });

const variant = z
  .object({
    id: z.string(),
    name: z.string(),
    family: z.string(),
    credit: z.string().nullable(),
    motto: z.string().nullable(),
    colours: bothSides(z.string()).meta({ id: 'Colours' }),
    board,
    defaultOptions: gameOptions,
    startFen: z.string(),
    startPieces: gameSchema.shape.pieces,
  })
  .meta({ id: 'Variant' });
export type VariantInfo = z.infer<typeof variant>;

const replayedPly = z
  .object({
    ply: count,
    move: z.string().nullable().describe('Null at the start.'),
    pieces: gameSchema.shape.pieces,
    score: gameSchema.shape.score,
    spentMs: z.int().min(0).describe("As in the move's event, and 0 at the start."),
  })
  .meta({ id: 'ReplayedPly', description: 'A move, and the position that it led to.' });
export type ReplayedPly = z.infer<typeof replayedPly>;

export const answersWithGame = {
  owner: 'game',
  output: gameSchema,
  playersIn: ({ players }: Game) => [players.first, players.second].filter(({ bot }) => !bot),
} as const;

const byPlayer = { ...answersWithGame, access: 'player', budget: 'moves' } as const;
const COMMAND_REFUSALS = [
  'game_not_found',
  'not_a_player',
  'game_over',
  'idempotency_key_reused',
] as const;

export const gameOperations = {
  listVariants: operation({
    summary: 'List the games that can be played, with their boards',
    owner: 'game',
    route: { method: 'GET', path: '/v1/variants', status: 200 },
    graphql: { field: 'variants' },
    access: 'anyone',
    budget: 'reads',
    shed: 'last',
    input: z.strictObject({}),
    output: z.object({ items: z.array(variant) }).meta({ id: 'VariantList' }),
    refusals: [],
  }),
  getVariant: operation({
    summary: 'Read one variant with its board, even if it is switched off',
    owner: 'game',
    route: { method: 'GET', path: '/v1/variants/:variant', status: 200 },
    graphql: { field: 'variant', argumentNames: { variant: 'id' } },
    access: 'anyone',
    budget: 'reads',
    shed: 'last',
    input: z.strictObject({ variant: z.string().max(100) }),
    output: variant,
    refusals: ['unknown_variant'],
  }),
  getGame: operation({
    ...answersWithGame,
    summary: 'Read a game',
    route: { method: 'GET', path: '/v1/games/:gameId', status: 200 },
    graphql: { field: 'game', argumentNames: { gameId: 'id' } },
    access: 'anyone',
    budget: 'reads',
    shed: 'last',
    input: z.strictObject({ gameId }),
    refusals: ['game_not_found'],
  }),
  listGameEvents: operation({
    summary: `Read a game's events in order, up to ${EVENTS_PER_PAGE} at a time`,
    owner: 'game',
    route: { method: 'GET', path: '/v1/games/:gameId/events', status: 200 },
    graphql: { field: 'gameEvents' },
    access: 'anyone',
    budget: 'reads',
    shed: 'last',
    input: eventCursor,
    output: z
      .object({ items: z.array(gameEventSchema), hasMore: z.boolean() })
      .meta({ id: 'GameEventPage' }),
    refusals: ['game_not_found'],
  }),
  getGameReplay: operation({
    summary: 'Read every position of a game, without what was taken back',
    owner: 'game',
    route: { method: 'GET', path: '/v1/games/:gameId/replay', status: 200 },
    graphql: { field: 'gameReplay' },
    access: 'anyone',
    // A long game's answer is hundreds of times as large as `getGame`'s.
    budget: 'reports',
    input: z.strictObject({ gameId }),
    output: z
      .object({ seq: gameSchema.shape.seq, items: z.array(replayedPly) })
      .meta({ id: 'GameReplay', description: "A game's positions, from its start." }),
    refusals: ['game_not_found'],
  }),
  getGamePdn: operation({
    summary: 'Read a game as a PDN 3.0 file',
    owner: 'game',
    route: {
      method: 'GET',
      path: '/v1/games/:gameId/pdn',
      status: 200,
      mediaType: 'application/x-draughts-pdn',
    },
    graphql: { field: 'gamePdn' },
    access: 'anyone',
    budget: 'reads',
    input: z.strictObject({ gameId }),
    output: z.string(),
    refusals: ['game_not_found'],
  }),
  move: operation({
    ...byPlayer,
    summary: 'Play a move',
    route: { method: 'POST', path: '/v1/games/:gameId/moves', status: 200 },
    graphql: { field: 'move' },
    input: z.strictObject({ gameId, ...moveFields }),
    refusals: [
      ...COMMAND_REFUSALS,
      'not_your_turn',
      'wrong_ply',
      'illegal_move',
      'capture_required',
      'ambiguous_move',
    ],
    command: ({ ply, move }) => ({ type: 'PlayMove', ply, move }),
  }),
  resign: operation({
    ...byPlayer,
    summary: 'Resign, on turn or not',
    route: { method: 'POST', path: '/v1/games/:gameId/resign', status: 200 },
    graphql: { field: 'resign' },
    input: z.strictObject({ gameId }),
    refusals: COMMAND_REFUSALS,
    command: () => ({ type: 'Resign' }),
  }),
  offerDraw: operation({
    ...byPlayer,
    summary: "Offer a draw, or agree to the opponent's standing offer",
    route: { method: 'POST', path: '/v1/games/:gameId/draw-offers', status: 200 },
    graphql: { field: 'offerDraw' },
    input: z.strictObject({ gameId, ...drawOfferFields }),
    refusals: [...COMMAND_REFUSALS, 'wrong_ply', 'already_offered'],
    command: ({ ply }) => ({ type: 'OfferDraw', ply }),
  }),
  answerDraw: operation({
    ...byPlayer,
    summary: "Accept or decline the opponent's draw offer",
    route: { method: 'POST', path: '/v1/games/:gameId/draw-answers', status: 200 },
    graphql: { field: 'answerDraw' },
    input: z.strictObject({ gameId, ...drawAnswerFields }),
    refusals: [...COMMAND_REFUSALS, 'no_such_offer'],
    command: ({ offerSeq, accept }) => ({ type: 'AnswerDraw', offerSeq, accept }),
  }),
  takeBack: operation({
    ...byPlayer,
    summary: 'Against the computer, take back one of your moves and all that followed it',
    route: { method: 'POST', path: '/v1/games/:gameId/take-backs', status: 200 },
    graphql: { field: 'takeBack' },
    input: z.strictObject({ gameId, ...takeBackFields }),
    refusals: [...COMMAND_REFUSALS, 'wrong_ply', 'no_take_back'],
    command: ({ ply }) => ({ type: 'TakeBack', ply }),
  }),
};
