import * as z from 'zod';

const GAME_ID = /^g(0|[1-9]\d{0,3})-[0-9A-Za-z]{16}$/;

export const gameIdText = z.string().regex(GAME_ID);

/** An id names its partition, so partitions that are added later take only new games. */
export const makeGameId = (partition: number, randomText: string): string =>
  `g${partition}-${randomText}`;

/** Undefined for text that is not a game's id. */
export function partitionOfGame(gameId: string): number | undefined {
  const digits = GAME_ID.exec(gameId)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
