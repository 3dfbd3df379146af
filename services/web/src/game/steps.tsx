import { useLayoutEffect } from 'preact/hooks';
import { t } from './strings.js';
import type { Review } from './use-review.js';

const ICONS = {
  toStart: 'M6 5v14M18 5l-7 7 7 7',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  toEnd: 'M18 5v14M6 5l7 7-7 7',
  autoplay: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
};

/** Where the arrow keys already mean something. */
const KEEPS_ITS_KEYS = 'input, select, textarea, dialog, [data-square]';

interface StepProps {
  readonly name: keyof typeof ICONS;
  readonly isIdle?: boolean;
  onClick(): void;
}

/** It is never `disabled`, which would drop the keyboard's focus at either end of the game. */
const Step = ({ name, isIdle, onClick }: StepProps) => (
  <button
    type="button"
    aria-label={t(name)}
    title={t(name)}
    aria-disabled={isIdle}
    onClick={onClick}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  </button>
);

interface StepsProps {
  readonly review: Review;
  readonly isOver: boolean;
  onFlip(): void;
}

export function Steps({ review, isOver, onFlip }: StepsProps) {
  const { ply, lastPly, goTo } = review;
  const step = (by: number) => goTo(ply + by);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isModified || event.defaultPrevented) return;
      if ((event.target as Element).closest(KEEPS_ITS_KEYS)) return;
      event.preventDefault();
      step(by);
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  return (
    <div class="game-steps" role="group" aria-label={t('steps')}>
      <Step name="toStart" isIdle={ply === 0} onClick={() => goTo(0)} />
      <Step name="back" isIdle={ply === 0} onClick={() => step(-1)} />
      {isOver && (
        <Step
          name={review.isAutoplaying ? 'pause' : 'autoplay'}
          isIdle={lastPly === 0}
          onClick={review.toggleAutoplay}
        />
      )}
      <Step name="forward" isIdle={ply === lastPly} onClick={() => step(1)} />
      <Step name="toEnd" isIdle={ply === lastPly} onClick={() => goTo(lastPly)} />
      <Step name="flip" onClick={onFlip} />
    </div>
  );
}
