import type { VariantInfo } from '@crownhead/contracts';
import { colourName } from '../language/words.js';
import type { Cell } from './layout.js';
import { coordinatesOf, fileLetter, moveText } from './notation.js';
import { PieceFigure } from './piece-figure.js';
import type { SquareState } from './scene.js';
import { t } from './strings.js';
import './board-square.css';

function spokenName(variant: VariantInfo, square: string, { piece, flags, sums }: SquareState) {
  return [
    moveText(variant, square),
    piece
      ? t(piece.kind, { colour: colourName(variant.colours[piece.side]), value: piece.value ?? 0 })
      : t('empty'),
    flags.compelled ? t('mustCapture') : flags.movable && t('canMove'),
    flags.target && t(flags.capture ? 'captureHere' : 'moveHere'),
    flags.jumped && t('jumped'),
    flags.origin && t('startAgain'),
    ...sums,
    flags.last && t('lastMove'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The style sheet writes these in the corners: numbers on every square, or letters at the edge. */
function coordinatesAt(variant: VariantInfo, { x, y, column, row, square }: Cell) {
  if (coordinatesOf(variant) === 'numbers') return { 'data-top': square?.name };
  return {
    'data-top': x === 0 ? row + 1 : undefined,
    'data-bottom': y === variant.board.rows - 1 ? fileLetter(column) : undefined,
  };
}

interface Props {
  variant: VariantInfo;
  cell: Cell;
  /** Absent where nobody plays. */
  state?: SquareState;
  /** Absent in a picture. */
  tabIndex?: number;
}

export function BoardSquare({ variant, cell, state, tabIndex }: Props) {
  const { square } = cell;
  const coordinates = coordinatesAt(variant, cell);
  if (!square || !state) return <div class="board-square" aria-hidden="true" {...coordinates} />;

  const { piece, flags, sums, count } = state;
  const classes = Object.entries(flags).flatMap(([flag, isOn]) => (isOn ? `is-${flag}` : []));
  const asCell = tabIndex !== undefined && {
    role: 'gridcell' as const,
    tabIndex,
    'aria-label': spokenName(variant, square.name, state),
    'aria-selected': flags.chosen,
  };
  return (
    <div
      class={['board-square', ...classes].join(' ')}
      data-square={square.name}
      {...coordinates}
      {...asCell}
    >
      {square.marked && (
        <svg class="board-cross" viewBox="0 0 10 10" aria-hidden="true">
          <path d="M0 0 10 10M10 0 0 10" />
        </svg>
      )}
      {piece && (
        <span class="board-piece">
          <PieceFigure colour={variant.colours[piece.side]} kind={piece.kind} value={piece.value} />
        </span>
      )}
      {(flags.target || flags.compelled || flags.pointed || flags.origin) && (
        <span class="board-sign" />
      )}
      {count && <span class="board-count" data-count={count} />}
      {sums.length > 0 && <span class="board-sums">{sums.join('\n')}</span>}
    </div>
  );
}
