import type { Game, VariantInfo } from '@crownhead/contracts';

type Square = VariantInfo['board']['squares'][number];
type Piece = Game['pieces'][number];

const CELL_WIDTH = 4;

/** The far row comes first, so the near side is at the bottom. */
function drawRows({ board }: VariantInfo, label: (square: Square) => string): string[] {
  const cells = Array.from({ length: board.rows }, () => Array<string>(board.columns).fill(''));
  for (const square of board.squares) cells[square.row]?.splice(square.column, 1, label(square));
  return cells.reverse().map((row) => row.map((cell) => cell.padStart(CELL_WIDTH)).join(''));
}

/** The initial of the piece's colour: a capital for a king, and with its value for a number. */
function symbolOf({ colours }: VariantInfo, { side, kind, value }: Piece): string {
  const initial = colours[side].charAt(0);
  return (kind === 'king' ? initial.toUpperCase() : initial.toLowerCase()) + (value ?? '');
}

/** The position on the left, and the names of its squares on the right. */
export function drawBoard(variant: VariantInfo, pieces: readonly Piece[]): string {
  const symbols = new Map(pieces.map((piece) => [piece.square, symbolOf(variant, piece)]));
  const position = drawRows(
    variant,
    ({ name, marked }) => symbols.get(name) ?? (marked ? '×' : '·'),
  );
  const names = drawRows(variant, ({ name }) => name);
  return position.map((row, index) => `${row}   |${names[index]}`.trimEnd()).join('\n');
}
