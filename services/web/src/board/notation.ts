import type { VariantInfo } from '@crownhead/contracts';
import { storedSignal } from '../ui/stored-signal.js';

export type Coordinates = 'letters' | 'numbers';

const isCoordinates = (stored: unknown): stored is Coordinates =>
  stored === 'letters' || stored === 'numbers';

export const chosenCoordinates = storedSignal<Coordinates>('coordinates', 'letters', isCoordinates);

/** American moves are written 1-32, but its players also know a1-h8 from Black's side. */
export const hasChoiceOfCoordinates = ({ id }: VariantInfo): boolean => id === 'american';

export function coordinatesOf(variant: VariantInfo): Coordinates {
  if (hasChoiceOfCoordinates(variant)) return chosenCoordinates.value;
  return /^\d/.test(variant.board.squares[0]!.name) ? 'numbers' : 'letters';
}

export const fileLetter = (column: number): string =>
  String.fromCharCode('a'.charCodeAt(0) + column);

/** A move, or a single square, as the viewer's coordinates write it. */
export function moveText(variant: VariantInfo, move: string): string {
  if (!hasChoiceOfCoordinates(variant) || chosenCoordinates.value === 'numbers') return move;
  return move.replace(/\d+/g, (number) => {
    const square = variant.board.squares.find(({ name }) => name === number);
    return square ? `${fileLetter(square.column)}${square.row + 1}` : number;
  });
}
