import type { Game } from '@crownhead/contracts';
import { t } from './strings.js';

const SHOWN_FROM_PLIES = 20;

/** Its line is kept while it is empty, so that nothing moves when it appears. */
export const DrawCounter = ({ game: { status, drawCounter } }: { game: Game }) => (
  <p class="game-counter">
    {status === 'playing' && drawCounter.pliesLeft <= SHOWN_FROM_PLIES && (
      <span>{t(`counter_${drawCounter.rule}`, { count: drawCounter.pliesLeft })}</span>
    )}
  </p>
);
