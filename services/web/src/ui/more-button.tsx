import type { Pages } from '../api/use-pages.js';
import { Problem } from './problem.js';
import { t } from './strings.js';

export const MoreButton = ({ pages: { more } }: { pages: Pages<unknown> }) =>
  more ? (
    <div>
      <Problem error={more.error} />
      <button type="button" disabled={more.busy} onClick={() => more.run()}>
        {t('more')}
      </button>
    </div>
  ) : null;
