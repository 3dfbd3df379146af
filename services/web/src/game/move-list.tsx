import './move-list.css';
import type { VariantInfo } from '@crownhead/contracts';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveText } from '../board/notation.js';
import { colourName } from '../language/words.js';
import type { PlayedMove } from './history.js';
import { t } from './strings.js';
import type { Review } from './use-review.js';

interface MoveListProps {
  readonly variant: VariantInfo;
  readonly moves: readonly PlayedMove[];
  readonly review: Review;
  /** Those after which a repeated position stood. */
  readonly repeatedPlies?: readonly number[];
}

function spoken(variant: VariantInfo, { side, move, captured = [], sums = [] }: PlayedMove) {
  const values = { colour: colourName(variant.colours[side]), move: moveText(variant, move) };
  const count = captured.length;
  return [count ? t('took', { ...values, count }) : t('played', values), ...sums].join('. ');
}

export function MoveList({ variant, moves, review, repeatedPlies }: MoveListProps) {
  const box = useRef<HTMLDivElement>(null);
  const current = moves[review.ply - 1];

  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const button = list.querySelector<HTMLElement>('[aria-current]');
    if (list.contains(document.activeElement)) button?.focus({ preventScroll: true });
    // It also fires at once. `scrollIntoView` would scroll a phone's page too, away from the board.
    const resizing = new ResizeObserver(() =>
      list.scrollTo({ top: button ? button.offsetTop - list.clientHeight / 2 : 0 }),
    );
    resizing.observe(list);
    return () => resizing.disconnect();
  }, [current]);

  const button = (played: PlayedMove) => (
    <button
      key={played.ply}
      type="button"
      class={repeatedPlies?.includes(played.ply) ? 'repeated' : undefined}
      aria-current={played === current ? 'step' : undefined}
      // The list is one tab stop, and the arrow keys move within it.
      tabIndex={played === (current ?? moves[0]) ? 0 : -1}
      onClick={() => review.goTo(played.ply)}
    >
      {moveText(variant, played.move)}
      {played.sums && <small> {played.sums.join(', ')}</small>}
    </button>
  );
  const rows = Array.from({ length: Math.ceil(moves.length / 2) }, (_, row) => (
    <li key={row}>{moves.slice(row * 2, row * 2 + 2).map(button)}</li>
  ));
  return (
    <div class="game-moves" ref={box}>
      {rows.length > 0 ? <ol aria-label={t('moves')}>{rows}</ol> : <p>{t('noMoves')}</p>}
      <div class="visually-hidden" aria-live="polite" aria-atomic="true">
        {current && spoken(variant, current)}
      </div>
    </div>
  );
}
