import { hash } from 'node:crypto';
import type { GameOptions } from '@crownhead/rules';

/** Names the rules that a game is played by. Settled options come in one order, and whole. */
export const rulesName = (variantId: string, settled: GameOptions): string =>
  `${variantId} ${JSON.stringify(settled)}`;

/**
 * 64 bits keep the index small. Among 100 million positions, the chance that any two share a key is
 * 1 in 3,700.
 */
export const positionKey = (rules: string, fen: string): string =>
  String(hash('sha256', `${rules} ${fen}`, 'buffer').readBigInt64BE());

/** Stands for the move of a game that ended in the position. */
export const NO_MOVE = '';
