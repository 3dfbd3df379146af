import type { GameOptions, Position, Variant } from '@crownhead/rules';

export interface Rules {
  readonly variant: Variant;
  readonly options: GameOptions;
}

export const isDrawn = ({ outcome }: Position): boolean => outcome?.winner === null;

/**
 * The same placement with its draw counts at zero. Over the board a draw is claimed, so a record
 * may rightly go on where our server would have stopped the game.
 */
export function playOn({ variant, options }: Rules, drawn: Position): Position {
  const read = variant.fromFen(drawn.fen(), options);
  if (!read.ok) throw new Error(`${variant.id} cannot read its own FEN: ${read.message}`);
  return read.position;
}
