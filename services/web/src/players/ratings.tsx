import { useState } from 'preact/hooks';
import { variantName } from '../language/words.js';
import { Notice, RatingText } from './parts.js';
import { RatingHistory } from './rating-history.js';
import { t } from './strings.js';

interface Rating {
  readonly variant: string;
  readonly rating: number;
  readonly games: number;
  readonly provisional: boolean;
}

/** A tile for each rating, the most played first. The chosen one has its chart below. */
export function Ratings({ playerId, ratings }: { playerId: string; ratings: Rating[] }) {
  const sorted = ratings.toSorted((one, other) => other.games - one.games);
  const [chosen = sorted[0]?.variant, choose] = useState<string>();
  if (!chosen) return <Notice text={t('noRatings')} />;
  return (
    <>
      <div class="rating-tiles">
        {sorted.map((rating) => (
          <button
            key={rating.variant}
            type="button"
            aria-pressed={rating.variant === chosen}
            onClick={() => choose(rating.variant)}
          >
            <span>{variantName(rating.variant)}</span>
            <strong>
              <RatingText {...rating} />
            </strong>
            <small>{t('gameCount', { count: rating.games })}</small>
          </button>
        ))}
      </div>
      <RatingHistory playerId={playerId} variant={chosen} />
      {ratings.some(({ provisional }) => provisional) && (
        <p class="muted">{t('provisionalNote')}</p>
      )}
    </>
  );
}
