import './rules.css';
import { useRoute } from 'preact-iso';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { useVariants } from '../api/variants.js';
import { variantName } from '../language/words.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { CoToanRules } from './co-toan-rules.js';
import { Comparison, hasRules } from './comparison.js';
import { isDraughts } from './draughts-facts.js';
import { DraughtsRules } from './draughts-rules.js';
import { t } from './strings.js';

const CompareLink = () => (
  <a class="button" href="/rules">
    {t('compare')}
  </a>
);

const AllGames = () => (
  <Page title={t('title')}>
    <p class="rules-lead">
      {t('lead')} <a href="/questions">{t('questions')}</a>
    </p>
    <Loaded reading={useVariants()}>{(variants) => <Comparison variants={variants} />}</Loaded>
  </Page>
);

/** A game that is switched off keeps its page, since games of it may still be played out. */
function OneGame({ id }: { id: string }) {
  const reading = useAnswer(() => client.getVariant({ variant: id }), [id]);
  return (
    <article class="rules-article">
      <Page title={variantName(id)}>
        <Loaded reading={reading}>
          {(variant) => (
            <>
              {isDraughts(id) ? (
                <DraughtsRules variant={variant} id={id} />
              ) : (
                <CoToanRules variant={variant} />
              )}
              <div class="row">
                <CompareLink />
              </div>
            </>
          )}
        </Loaded>
      </Page>
    </article>
  );
}

export function RulesPage() {
  const { variant } = useRoute().params;
  if (!variant) return <AllGames />;
  if (hasRules(variant)) return <OneGame id={variant} />;
  return (
    <Page title={t('noSuchGame')}>
      <div class="row">
        <CompareLink />
      </div>
    </Page>
  );
}
