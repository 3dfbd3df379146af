import '../board/board.css';
import './thumbnail.css';
import type { VariantInfo } from '@crownhead/contracts';
import { type Cell, layOut } from '../board/layout.js';
import { PieceFigure } from '../board/piece-figure.js';

type Place = Pick<Cell, 'x' | 'y'>;

const SIDES = ['first', 'second'] as const;

const squarePath = ({ x, y }: Place) => `M${x} ${y}h1v1h-1z`;
const manPath = ({ x, y }: Place) => `M${x + 0.1} ${y + 0.5}a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0`;

/** A game's start in the board's colours. It is a few paths, since a page shows every game's. */
export function Thumbnail({ variant }: { variant: VariantInfo }) {
  const { columns, rows, squares } = variant.board;
  const { cells } = layOut(variant.board, 'first');
  const pieces = variant.startPieces.map((piece) => ({ ...piece, ...cells.get(piece.square)! }));
  const men = pieces.filter(({ kind }) => kind === 'man');
  const others = pieces.filter(({ kind }) => kind !== 'man');
  return (
    <div class="board thumbnail" data-variant={variant.id} aria-hidden="true">
      <svg viewBox={`-0.1 -0.1 ${columns + 0.2} ${rows + 0.2}`}>
        <rect class="thumbnail-ground" width={columns} height={rows} rx="0.1" />
        <path
          class={squares.length < columns * rows ? 'thumbnail-chequered' : 'thumbnail-ruled'}
          d={[...cells.values()].map(squarePath).join('')}
        />
        {SIDES.map((side) => (
          <path
            key={side}
            class="piece-figure thumbnail-men"
            data-colour={variant.colours[side]}
            d={men.map((man) => (man.side === side ? manPath(man) : '')).join('')}
          />
        ))}
        {others.map(({ x, y, side, kind, value }) => (
          <svg key={`${x} ${y}`} x={x} y={y} width="1" height="1">
            <PieceFigure colour={variant.colours[side]} kind={kind} value={value} />
          </svg>
        ))}
      </svg>
    </div>
  );
}
