import './lobby.css';
import type { VariantInfo } from '@crownhead/contracts';
import { useRef } from 'preact/hooks';
import { isBanned, SessionNotice } from '../account/session-notice.js';
import { sessionRefusal } from '../api/client.js';
import { useVariants } from '../api/variants.js';
import { language } from '../language/language.js';
import { Loaded } from '../ui/loaded.js';
import { useTitle } from '../ui/page.js';
import { Problem } from '../ui/problem.js';
import { Choice } from './choice.js';
import { chosen, MODES } from './choices.js';
import { Failure } from './failure.js';
import { GamesInPlay, useGamesInPlay } from './games-in-play.js';
import { MODE_FORMS } from './mode-forms.js';
import { ModeIcon } from './mode-icon.js';
import { Searching } from './searching.js';
import { t } from './strings.js';
import { openingVariant } from './terms.js';
import { useSearch } from './use-search.js';
import { VariantIntro, VariantPicker } from './variant-picker.js';

function Lobby({ variants }: { variants: VariantInfo[] }) {
  const { search, lapsed, error, start, cancel } = useSearch();
  const wanted = search?.pool.variant ?? chosen.variant.value;
  const variant = openingVariant(variants, wanted, language.value);
  if (!variant) return <p>{t('noGames')}</p>;
  const Form = MODE_FORMS[chosen.mode.value];
  return (
    <div class="lobby">
      <VariantPicker variants={variants} variant={variant} disabled={Boolean(search)} />
      <section class="card stack">
        <VariantIntro variant={variant} />
        {search ? (
          <Searching search={search} onCancel={cancel} />
        ) : (
          <>
            <Choice
              look="modes"
              legend={t('opponent')}
              values={MODES}
              value={chosen.mode.value}
              onChange={(mode) => {
                chosen.mode.value = mode;
                cancel();
              }}
            >
              {(mode) => (
                <>
                  <ModeIcon mode={mode} />
                  {t(`mode_${mode}`)}
                </>
              )}
            </Choice>
            <Form variant={variant} onSearch={start} />
            {lapsed && <p role="alert">{t('searchLapsed')}</p>}
            {!sessionRefusal.value && <Problem error={error} />}
          </>
        )}
      </section>
    </div>
  );
}

export function HomePage() {
  useTitle(t('title'));
  const variants = useVariants();
  const games = useGamesInPlay();
  // Games in play stand above the rest, which waits for them once so as not to jump.
  const isReady = useRef(false);
  isReady.current ||= games !== undefined;
  return (
    <div class="stack home">
      <header>
        <h1>{t('headline')}</h1>
        <p class="muted">{t('tagline')}</p>
      </header>
      <SessionNotice />
      <GamesInPlay games={games ?? []} />
      {variants.error ? (
        <Failure error={variants.error} />
      ) : (
        <Loaded reading={isReady.current ? variants : {}}>
          {(offered) => !isBanned() && <Lobby variants={offered} />}
        </Loaded>
      )}
    </div>
  );
}
