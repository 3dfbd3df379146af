import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { gameIdText } from './game-id.js';
import { count, gameSetup, side } from './values.js';

export const moveFields = {
  ply: count.describe('The number of this move, from 1.'),
  move: z.string().max(200),
};
export const drawOfferFields = { ply: count.describe("The game's `ply`, as the player saw it.") };
export const drawAnswerFields = {
  offerSeq: count.describe('The `seq` of the offer that is answered.'),
  accept: z.boolean(),
};
export const takeBackFields = { ply: count.describe('The number of your own move to take back.') };

export const playerCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('PlayMove'), ...moveFields }),
  z.object({ type: z.literal('Resign') }),
  z.object({ type: z.literal('OfferDraw'), ...drawOfferFields }),
  z.object({ type: z.literal('AnswerDraw'), ...drawAnswerFields }),
  z.object({ type: z.literal('TakeBack'), ...takeBackFields }),
]);
export type PlayerCommand = z.infer<typeof playerCommand>;

export const ruledOutcome = z.enum([...side.options, 'draw', 'abort']).meta({
  id: 'RuledOutcome',
  description: 'The side that wins, a draw, or an end with no result.',
});

/** An admin's command. It comes from a gateway, which has checked the role, and never from the log. */
export const ruling = z.discriminatedUnion('type', [
  z.object({ type: z.literal('EndGame'), outcome: ruledOutcome, reason: correctionReason }),
  z.object({ type: z.literal('VoidGame'), reason: correctionReason }),
]);
export type Ruling = z.infer<typeof ruling>;

/** All that takes the path of a move. */
export const gameCommand = z.discriminatedUnion('type', [
  ...playerCommand.options,
  ...ruling.options,
]);
export type GameCommand = z.infer<typeof gameCommand>;

export const isRuling = (command: GameCommand): command is Ruling =>
  command.type === 'EndGame' || command.type === 'VoidGame';

const logged = { version: z.literal(1), gameId: gameIdText, commandId: z.string() };

/** A record of `game.commands`. */
export const serviceCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('CreateGame'), ...logged, setup: gameSetup }),
  z.object({ type: z.literal('ExpireClock'), ...logged, seq: count }),
  // It counts only while the game is still at `seq`.
  z.object({
    type: z.literal('ActForComputer'),
    ...logged,
    seq: count,
    side,
    command: playerCommand,
  }),
]);
export type ServiceCommand = z.infer<typeof serviceCommand>;
