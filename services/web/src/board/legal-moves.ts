import type { Game, MoveDetail } from '@crownhead/contracts';

/** The start and each landing square of a move, as the server writes it. */
export const pathOf = (move: string): string[] => move.split(/[-x]/);

/** Every route that the side to move may take. The server details only the captures. */
export function legalMovesOf({
  legalMoves,
  moveDetails,
}: Pick<Game, 'legalMoves' | 'moveDetails'>): MoveDetail[] {
  const steps = legalMoves.filter((move) => !move.includes('x'));
  return [...moveDetails, ...steps.map((move) => ({ move, path: pathOf(move), captured: [] }))];
}
