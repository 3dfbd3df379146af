import { Problem } from '../ui/problem.js';
import { t } from './strings.js';

/** For a page that could not be read at all. */
export const Failure = ({ error }: { error: unknown }) => (
  <>
    <Problem error={error} />
    <div>
      <button type="button" onClick={() => location.reload()}>
        {t('tryAgain')}
      </button>
    </div>
  </>
);
