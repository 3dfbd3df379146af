import type { Variant } from '@crownhead/rules';
import type { Winner } from './record.js';

/** The one game of ours that PDN 3.0 scores out of two points. */
const INTERNATIONAL_GAME_TYPE = 20;
const OUT_OF_ONE = { first: '1-0', second: '0-1', draw: '1/2-1/2' };
const OUT_OF_TWO = { first: '2-0', second: '0-2', draw: '1-1' };

const WINNERS = new Map<string, Winner>([
  ...[OUT_OF_ONE, OUT_OF_TWO].flatMap((style) =>
    (['first', 'second', 'draw'] as const).map((winner) => [style[winner], winner] as const),
  ),
  // 0-0 is a double forfeit.
  ...['*', '0-0', '', '?', '-'].map((text) => [text, null] as const),
]);

/** The first mover's score comes first, whatever its colour. */
export function writeResult(variant: Variant, winner: Winner): string {
  if (winner === null) return '*';
  return (variant.pdnGameType === INTERNATIONAL_GAME_TYPE ? OUT_OF_TWO : OUT_OF_ONE)[winner];
}

/** Undefined for a text that is no result. */
export const readResult = (text: string): Winner | undefined =>
  WINNERS.get(
    text
      .replace(/\s/g, '')
      .replace(/[:–—−]/, '-')
      .replace(/½|0[.,]5/g, '1/2'),
  );
