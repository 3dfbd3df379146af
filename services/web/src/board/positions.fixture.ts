import { findVariant } from '@crownhead/rules';
import { legalMovesOf } from './legal-moves.js';

export const positionIn = (id, fen) => findVariant(id).fromFen(fen, {}).position;

/** What a board is given, from what the API gives. */
export const movesIn = (position) =>
  legalMovesOf({ legalMoves: position.legalMoves(), moveDetails: position.moveDetails() });
