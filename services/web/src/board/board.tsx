import type { Game, MoveDetail, VariantInfo } from '@crownhead/contracts';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { BoardSquare } from './board-square.js';
import { layOut, type Side, squareAfterKey } from './layout.js';
import { pathOf } from './legal-moves.js';
import { Plate } from './plate.js';
import { sceneOf } from './scene.js';
import { t } from './strings.js';
import { squareOf, useDrag } from './use-drag.js';
import { type Entering, useEntry } from './use-entry.js';
import { useSlide } from './use-slide.js';
import './board.css';

export interface BoardProps {
  variant: VariantInfo;
  pieces: Game['pieces'];
  viewedFrom?: Side;
  lastMove?: string | null;
  mustCapture?: string[];
  /** With `onMove`, present only while the viewer may move. */
  moves?: MoveDetail[];
  onMove?(move: string): void;
  /** Squares to point out. */
  marks?: string[];
}

function hintFor({ path, isAmbiguous, isMiss }: Entering, mustCapture: string[]) {
  if (isAmbiguous) return 'ambiguous';
  if (isMiss && mustCapture.length > 0) return 'mustCapture';
  return path.length > 1 ? 'jumpOn' : undefined;
}

/** Any variant's board. It fills its container's width, and without `onMove` it is a picture. */
export function Board(props: BoardProps) {
  const { variant, pieces, viewedFrom = 'first', lastMove, onMove } = props;
  const { moves = [], mustCapture = [], marks = [] } = props;
  const layout = useMemo(() => layOut(variant.board, viewedFrom), [variant, viewedFrom]);
  const entry = useEntry(pieces, moves, onMove);
  const lastPath = lastMove ? pathOf(lastMove) : [];
  const { path } = entry;
  const facts = { layout, pieces, moves, path, lastPath, mustCapture, marks };
  const { placed, stateOf, lessons } = sceneOf(facts);

  const grid = useRef<HTMLDivElement>(null);
  const skipSlide = useSlide(grid, layout, placed, path.length > 0 ? path : lastPath);
  const drag = useDrag({
    canLift: (square) => stateOf(square).flags.movable,
    tap: entry.choose,
    lift: (square) => square === path.at(-1) || entry.choose(square),
    drop(square) {
      skipSlide();
      entry.drop(square);
    },
  });

  // A player's board stays a grid on the opponent's turn, or each move would lose the focus.
  const isGrid = useRef(false);
  isGrid.current ||= !!onMove;
  const [focused, setFocused] = useState('');
  const tabStop = layout.cells.has(focused)
    ? focused
    : (moves[0]?.path[0] ?? variant.board.squares[0]!.name);

  function onKeyDown(event: KeyboardEvent) {
    const square = squareOf(event.target)?.dataset['square'];
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = squareAfterKey(layout, square, event.key);
    if (next) grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') entry.choose(square);
    else if (event.key === 'Escape') {
      drag.letGo();
      entry.cancel();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const keysId = useId();
  const asGrid = {
    role: 'grid' as const,
    'aria-describedby': keysId,
    onKeyDown,
    onFocusIn: ({ target }: FocusEvent) => setFocused(squareOf(target)?.dataset['square'] ?? ''),
    ...drag.handlers,
  };
  const tabIndexOf = (square?: string) => (onMove && square === tabStop ? 0 : -1);
  const hint = hintFor(entry, mustCapture);
  const { columns, rows, squares } = variant.board;

  return (
    <div class="board" data-variant={variant.id} style={{ '--columns': columns }}>
      <div class="board-frame">
        <div
          ref={grid}
          class={`board-grid ${squares.length < columns * rows ? 'is-chequered' : 'is-ruled'}`}
          aria-label={t('board')}
          {...(isGrid.current ? asGrid : { role: 'img' })}
        >
          {layout.rows.map((cells, y) => (
            <div key={y} class="board-row" role={isGrid.current ? 'row' : undefined}>
              {cells.map((cell) => (
                <BoardSquare
                  key={cell.x}
                  variant={variant}
                  cell={cell}
                  state={cell.square && stateOf(cell.square.name)}
                  tabIndex={isGrid.current ? tabIndexOf(cell.square?.name) : undefined}
                />
              ))}
            </div>
          ))}
        </div>
        <Plate variant={variant} lessons={lessons} />
      </div>
      {isGrid.current && (
        <>
          <p id={keysId} hidden>
            {t('keys')}
          </p>
          <p class="board-hint" aria-live="polite">
            {hint && <span key={hint}>{t(`hint_${hint}`)}</span>}
          </p>
        </>
      )}
    </div>
  );
}
