import '../board/board.css';
import './thumbnail.css';
import type { VariantInfo } from '@crownhead/contracts';
import { layOut } from '../board/layout.js';
import { PieceFigure } from '../board/piece-figure.js';

/** A game's start in the board's colours, with none of its lettering and no square to play on. */
export function Thumbnail({ variant }: { variant: VariantInfo }) {
  const { id, board, colours, startPieces } = variant;
  const pieces = new Map(startPieces.map((piece) => [piece.square, piece]));
  const look = board.squares.length < board.columns * board.rows ? 'chequered' : 'ruled';
  return (
    <div class="thumbnail" aria-hidden="true">
      <div
        class={`board thumbnail-${look}`}
        data-variant={id}
        style={{ '--columns': board.columns, '--rows': board.rows }}
      >
        {layOut(board, 'first')
          .rows.flat()
          .map(({ square }, place) => {
            const piece = square && pieces.get(square.name);
            return (
              <i key={place} class={square && 'played'}>
                {piece && (
                  <PieceFigure colour={colours[piece.side]} kind={piece.kind} value={piece.value} />
                )}
              </i>
            );
          })}
      </div>
    </div>
  );
}
