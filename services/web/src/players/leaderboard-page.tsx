import './leaderboard.css';
import { hasCode } from '@crownhead/client';
import { useLocation, useRoute } from 'preact-iso';
import { client, session } from '../api/client.js';
import { usePages } from '../api/use-pages.js';
import { useVariants } from '../api/variants.js';
import { language } from '../language/language.js';
import { chosen } from '../lobby/choices.js';
import { openingVariant } from '../lobby/terms.js';
import { Loaded } from '../ui/loaded.js';
import { MoreButton } from '../ui/more-button.js';
import { useTitle } from '../ui/page.js';
import { Heading, Notice } from './parts.js';
import { OwnPlace, Standings } from './standings.js';
import { t } from './strings.js';
import { VariantPicker } from './variant-picker.js';

const PLACES_AT_A_TIME = 25;

function Leaderboard({ variant }: { variant: string }) {
  const pages = usePages(
    (cursor) => client.getLeaderboard({ variant, cursor, limit: PLACES_AT_A_TIME }),
    [variant, session.value?.player.id],
  );
  if (hasCode(pages.error, 'unauthenticated', 'sign_in_required')) {
    const href = `/sign-in?next=${encodeURIComponent(`/leaderboard/${variant}`)}`;
    return <Notice text={t('signInNeeded')} link={{ href, label: t('signIn') }} />;
  }
  return (
    <Loaded reading={pages}>
      {({ items, own, total }) =>
        items.length === 0 ? (
          <Notice text={t('nobodyRanked')} link={{ href: '/', label: t('play') }} />
        ) : (
          <>
            {own ? <OwnPlace own={own} total={total} /> : <p class="muted">{t('noPlace')}</p>}
            <Standings items={items} ownId={own?.player.id} />
            <MoreButton pages={pages} />
            {[own, ...items].some((standing) => standing?.provisional) && (
              <p class="muted">{t('provisionalNote')}</p>
            )}
          </>
        )
      }
    </Loaded>
  );
}

export function LeaderboardPage() {
  const { route } = useLocation();
  const variants = useVariants();
  const usual = openingVariant(variants.value ?? [], chosen.variant.value, language.value);
  const variant = useRoute().params['variant'] || usual?.id;
  useTitle(t('leaderboardTitle'));
  return (
    <div class="stack leaderboard">
      <Heading>
        <h1>{t('leaderboardTitle')}</h1>
        <VariantPicker value={variant ?? ''} onPick={(id) => route(`/leaderboard/${id}`, true)} />
      </Heading>
      <Loaded reading={variant ? { value: variant } : { error: variants.error }}>
        {(id) => <Leaderboard variant={id} />}
      </Loaded>
    </div>
  );
}
