import * as z from 'zod';
import { gameIdText } from './game-id.js';
import { count, instant } from './values.js';

export const STARTING_RATING = 1_200;

/** Whole points. Elo has no floor, so this is not a `count`. */
export const ratingPoints = z.int32();

export const ratingCause = z.enum(['game', 'void']).meta({
  id: 'RatingCause',
  description: "Why a rating changed: a game's result, or the void that takes it back.",
});

const entry = z.object({
  playerId: z.string(),
  /** Counts this player's ledger in this variant, from 1. */
  seq: count.min(1),
  before: ratingPoints,
  after: ratingPoints,
  /** Rated games in this variant after this entry. A void takes one off. */
  games: count,
});

/** A record of `rating.events`. `seq` and `at` are those of the game's event that caused it. */
export const ratingEvent = z.object({
  gameId: gameIdText,
  seq: count,
  /** The void of a game gives back, in two further entries, the points that its result moved. */
  type: z.enum(['GameRated', 'GameUnrated']),
  version: z.literal(1),
  at: instant,
  variant: z.string(),
  /** The first side's, then the second's. */
  entries: z.tuple([entry, entry]),
});
export type RatingEvent = z.infer<typeof ratingEvent>;

export const causeOfRating = (type: RatingEvent['type']): z.infer<typeof ratingCause> =>
  type === 'GameRated' ? 'game' : 'void';
