import type { OperationName } from './index.js';

/** A GraphQL field that answers with a read, part of whose input comes from the field's object. */
export interface Relation {
  /** Its owner must also answer it in batches, with `ServesMany`. */
  readonly operation: OperationName;
  /** For each such input field, the object's field that fills it. The rest are arguments. */
  readonly input: Readonly<Record<string, string>>;
}

type Relations = Readonly<Record<string, Relation>>;

const ofPlayer: Relations = {
  games: { operation: 'listPlayerGames', input: { playerId: 'id' } },
  ratings: { operation: 'getRatings', input: { playerId: 'id' } },
  ratingHistory: { operation: 'listRatingHistory', input: { playerId: 'id' } },
};

const toGame: Relations = { game: { operation: 'getGame', input: { gameId: 'gameId' } } };

/** By the `id` of a declared type, and then by the name of the field. */
export const relations: Readonly<Record<string, Relations>> = {
  Account: ofPlayer,
  Player: ofPlayer,
  Seat: ofPlayer,
  Game: {
    events: { operation: 'listGameEvents', input: { gameId: 'id' } },
    ratingChanges: { operation: 'getRatingChanges', input: { gameId: 'id' } },
  },
  GameSummary: {
    ...toGame,
    ratingChanges: { operation: 'getRatingChanges', input: { gameId: 'gameId' } },
  },
  Invite: toGame,
  NewsItem: toGame,
  RatingChange: toGame,
  Rematch: toGame,
  StartedGame: toGame,
  Ticket: toGame,
};

/** The reads that a relation makes, and that a list therefore asks for many times at once. */
export const batchedReads: ReadonlySet<OperationName> = new Set(
  Object.values(relations).flatMap((fields) =>
    Object.values(fields).map(({ operation }) => operation),
  ),
);
