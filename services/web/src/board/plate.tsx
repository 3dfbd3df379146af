import type { MoveDetail, VariantInfo } from '@crownhead/contracts';
import { Fragment } from 'preact';
import { readSum } from './read-sum.js';
import { t } from './strings.js';
import './plate.css';

function noteOn(sum: string): string | undefined {
  const { rear, sign, front, result, distance } = readSum(sum);
  if (result !== distance) return t('lastDigit', { digit: distance });
  if (sign === 'mod') return t('remainder', { division: `${rear}÷${front}` });
  return sign === '÷' && rear % front > 0 ? t('quotient') : undefined;
}

/** Such as "5×3=15 (ends in 5), so count 5 squares past your 3, to e9." */
function Lesson({ capture: { sums = [], path } }: { capture: MoveDetail }) {
  const { front, distance } = readSum(sums[0]!);
  return (
    <p>
      {sums.map((sum) => (
        <Fragment key={sum}>
          <b>{sum}</b>
          {noteOn(sum) && ` (${noteOn(sum)})`},{' '}
        </Fragment>
      ))}
      {t('reach', { count: distance, front, square: path[1]! })}
    </p>
  );
}

/** Under a board that has them, its motto and its inventor; over those, the chosen piece's sums. */
export function Plate({ variant, lessons }: { variant: VariantInfo; lessons: MoveDetail[] }) {
  const { id, motto, credit } = variant;
  if (!motto && !credit) return null;
  const isTranslated = id === 'co-toan';
  return (
    <div class="board-plate">
      <p class="board-motto" lang="vi" title={isTranslated ? t('motto') : undefined}>
        {motto}
      </p>
      <p>{isTranslated ? t('credit') : credit}</p>
      <div class="board-lessons" aria-live="polite">
        {lessons.map((capture) => (
          <Lesson key={capture.move} capture={capture} />
        ))}
      </div>
    </div>
  );
}
