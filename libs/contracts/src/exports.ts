import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { gameEnding } from './game-events.js';
import { partitionOfGame } from './game-id.js';
import type { Operation } from './operations/declaration.js';
import { anAnalystsRead, gameFilters } from './operations/game-filters.js';
import { ratingPoints } from './rating-events.js';
import { computerLevel, count, gameMode, instant, playerIdText, side } from './values.js';

export const EXPORT_MEDIA_TYPES = {
  ndjson: 'application/x-ndjson',
  csv: 'text/csv',
  parquet: 'application/vnd.apache.parquet',
  pdn: 'application/x-draughts-pdn',
} as const;
export type ExportFormat = keyof typeof EXPORT_MEDIA_TYPES;

/** Its value is the next export's `changedSince`. */
export const WATERMARK_HEADER = 'export-watermark';

const watermark = z.string().regex(/^w[0-9a-f]{8}-\d{1,19}$/);
const status = z.enum(['finished', 'aborted', 'voided']);

/** A row is flat, and its fields are in the order of the file's columns. */
export const exportedGame = z
  .object({
    gameId: z.string(),
    variant: z.string(),
    mode: gameMode,
    status,
    startedAt: instant,
    endedAt: instant,
    result: z.enum([...side.options, 'draw']).nullable(),
    reason: gameEnding.shape.reason,
    plies: count,
    firstId: z.string(),
    firstNickname: z.string().nullable(),
    firstComputer: computerLevel.nullable(),
    firstRatingBefore: ratingPoints.nullable(),
    firstRatingAfter: ratingPoints.nullable(),
    secondId: z.string(),
    secondNickname: z.string().nullable(),
    secondComputer: computerLevel.nullable(),
    secondRatingBefore: ratingPoints.nullable(),
    secondRatingAfter: ratingPoints.nullable(),
    clock: z.enum(['byoyomi', 'fischer', 'none']),
    mainMs: count.nullable(),
    incrementMs: count.nullable(),
    periods: count.nullable(),
    periodMs: count.nullable(),
    options: z.string().describe("The game's options, as JSON."),
    voidedAt: instant.nullable(),
    voidReason: correctionReason.nullable(),
  })
  .meta({ id: 'ExportedGame', description: 'A row of the export of games.' });
export type ExportedGame = z.infer<typeof exportedGame>;

export const exportedMove = z
  .object({
    gameId: z.string(),
    ply: count,
    side,
    playerId: z.string(),
    computer: computerLevel.nullable(),
    move: z.string(),
    spentMs: count,
    variant: z.string(),
    status,
  })
  .meta({ id: 'ExportedMove', description: 'A row of the export of moves.' });
export type ExportedMove = z.infer<typeof exportedMove>;

const moment = z.iso.datetime({ offset: true }).refine((text) => text >= '1970');

const selection = {
  ...gameFilters,
  playerId: playerIdText.optional().describe("Only this player's games."),
  includeComputer: z
    .boolean()
    .default(false)
    .describe("Also games with a computer's seat. `mode: computer` implies it."),
  includeVoided: z
    .boolean()
    .default(false)
    .describe('Also voided games. `changedSince` implies it.'),
  changedSince: z
    .union(
      [watermark, moment],
      "It must be an export's watermark, or a time such as 2030-01-31T00:00:00Z",
    )
    .optional()
    .describe(
      "Only games that ended, were rated or were voided since an export's watermark, or a time.",
    ),
  after: z
    .string()
    .refine((id) => partitionOfGame(id) !== undefined, "It must be a game's id")
    .optional()
    .describe('Go on after this game, with no heading.'),
  limit: count.min(1).optional().describe('The most games in the file.'),
};

/** An operation whose answer is a file of any size, which only REST can stream. `output` is a row. */
export type Download = Omit<Operation<z.ZodObject, z.ZodObject>, 'graphql'>;

export const downloads = {
  exportGames: {
    ...anAnalystsRead,
    summary: 'Download games that have ended, in the order in which they started',
    route: { method: 'GET', path: '/v1/exports/games', status: 200 },
    input: z.strictObject({
      format: z.enum(['ndjson', 'csv', 'parquet', 'pdn']).default('ndjson'),
      ...selection,
    }),
    output: exportedGame,
  },
  exportMoves: {
    ...anAnalystsRead,
    summary: 'Download the moves of games, with the time spent on each',
    route: { method: 'GET', path: '/v1/exports/moves', status: 200 },
    input: z.strictObject({
      format: z.enum(['ndjson', 'csv', 'parquet']).default('ndjson'),
      ...selection,
      afterPly: count.optional().describe('With `after`: begin with the rest of that game.'),
    }),
    output: exportedMove,
  },
} as const satisfies Record<string, Download>;
export type DownloadName = keyof typeof downloads;
export type DownloadRequest<Name extends DownloadName> = z.input<(typeof downloads)[Name]['input']>;
export type DownloadInput<Name extends DownloadName> = z.output<(typeof downloads)[Name]['input']>;
