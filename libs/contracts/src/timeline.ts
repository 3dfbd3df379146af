import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { gameEventSchema } from './game-events.js';
import { gameSchema, sideClock } from './game-view.js';
import { incidentSchema } from './incidents.js';
import { bothSides, count, instant, side } from './values.js';

const { fen, pieces, score, drawCounter, result, abortReason } = gameSchema.shape;

/** A turn can outlast what GraphQL's Int holds. */
const milliseconds = z.int().min(0);

export const timelineEntry = z
  .object({
    seq: count,
    type: z
      .enum(gameEventSchema.options.map(({ shape }) => shape.type.value))
      .meta({ id: 'GameEventType', description: 'What happened.' }),
    at: instant.describe("When its command reached the game's owner."),
    actor: z.string(),
    by: z
      .enum([...side.options, 'admin', 'system'])
      .meta({ id: 'ActorPart', description: "An actor's part in a game." }),
    description: z.string().describe('What happened, in English.'),
    move: z.string().nullable(),
    spentMs: milliseconds.nullable().describe("A move's turn, less lag and outage credit."),
    lagMs: milliseconds.nullable().describe('The lag that a move was credited.'),
    outageMs: milliseconds
      .nullable()
      .describe("A credit's own amount; on a move, all that was given back during its turn."),
    ply: count.describe('This and the fields that follow are as the event left them.'),
    turn: side,
    fen,
    score,
    pieces: pieces.optional().describe('Only if `withPieces` was set.'),
    clocks: bothSides(sideClock)
      .meta({ id: 'SideClocks', description: "Both sides' time." })
      .nullable(),
    timeLeftMs: bothSides(milliseconds)
      .meta({ id: 'TimeLeft', description: "Each side's main time and periods as one figure." })
      .nullable(),
    running: side.nullable().describe('Whose clock runs from here on.'),
    deadline: instant.nullable(),
  })
  .meta({ id: 'TimelineEntry', description: 'An event, with the position and clocks after it.' });
export type TimelineEntry = z.infer<typeof timelineEntry>;

const clockArithmetic = z
  .object({
    side: side.describe('The side that was to move.'),
    ply: count.describe('The number of the move that was due.'),
    turnStartedAt: instant,
    had: sideClock.nullable().describe("The side's clock then; null where none was running."),
    allowanceMs: milliseconds.describe('All the time that the turn could take.'),
    outageMs: milliseconds.describe('Given back for outages during the turn.'),
    deadline: instant.describe('`turnStartedAt` + `allowanceMs` + `outageMs`.'),
    graceMs: milliseconds.describe('How long the flag waited for a lagging move.'),
    flagFellAt: instant.describe('`deadline` + `graceMs`: from here on a move was late.'),
  })
  .meta({ id: 'ClockArithmetic', description: 'How the time for a move ran out.' });
export type ClockArithmetic = z.infer<typeof clockArithmetic>;

const correction = z
  .object({ seq: count, at: instant, actor: z.string(), reason: correctionReason })
  .meta({ id: 'Correction', description: "An admin's ruling on a game." });

export const endingExplained = z
  .object({
    seq: count,
    at: instant,
    winner: side.nullable(),
    reason: z
      .enum([...result.unwrap().shape.reason.options, ...abortReason.unwrap().options])
      .meta({ id: 'EndingReason', description: 'Why a game ended, with a result or without.' }),
    explanation: z.string().describe('The same as the other fields, in English.'),
    repetition: z
      .object({
        fen,
        plies: z.array(count).describe('After which it stood on the board; 0 is the start.'),
        seqs: z.array(count).describe('The events of those plies.'),
      })
      .meta({ id: 'Repetition', description: 'The position that was repeated.' })
      .nullable(),
    counter: z
      .object({
        rule: drawCounter.shape.rule,
        fromPly: count.describe('The ply after which it counted down without a break.'),
        plies: count.describe('How many it counted from there.'),
      })
      .meta({ id: 'SpentCounter', description: 'The draw counter that ran out.' })
      .nullable(),
    clock: clockArithmetic.nullable(),
    ruling: correction.nullable().describe('Where an admin ended the game.'),
    voiding: correction.nullable().describe('Where an admin has voided it since.'),
  })
  .meta({ id: 'Ending', description: 'Why a game ended.' });
export type EndingExplained = z.infer<typeof endingExplained>;

export const timeDispute = z
  .object({
    gameId: z.string(),
    verdict: z
      .enum([
        'late',
        'refused_by_us',
        'refused_by_rules',
        'never_received',
        'record_expired',
        'no_time_loss',
      ])
      .meta({ id: 'TimeVerdict', description: 'What became of the move that was due.' }),
    explanation: z.string().describe('The verdict and its grounds, in English.'),
    clock: clockArithmetic.nullable().describe('Null for `no_time_loss`.'),
    decidedBy: incidentSchema.nullable().describe('The refusal on which the verdict rests.'),
    connected: z
      .boolean()
      .nullable()
      .describe(
        'Whether the player watched on a socket as the flag fell; null if none is recorded.',
      ),
    evidence: z.array(incidentSchema).describe("The player's incidents from the last turn on."),
  })
  .meta({ id: 'TimeDispute', description: 'The answer to "I lost on time, but I had moved".' });
export type TimeDispute = z.infer<typeof timeDispute>;
