import type { VariantInfo } from '@crownhead/contracts';
import { language } from '../language/language.js';
import { EXAMPLES, MOVE_DIAGRAM, POINTS_TARGETS, QUIET_MOVES } from './co-toan-facts.js';
import { t } from './co-toan-strings.js';
import { Draws, Figure, List, Rule, Section, StartFigure } from './section.js';
import { t as common } from './strings.js';
import { AnyPair, SumsTable } from './sums-table.js';

const targetsText = () =>
  new Intl.ListFormat(language.value, { type: 'disjunction' }).format(POINTS_TARGETS.map(String));

export const CoToanRules = ({ variant }: { variant: VariantInfo }) => (
  <>
    <p class="rules-lead">{t('about')}</p>
    <Section title={t('inventorTitle')}>
      <p>{t('inventor')}</p>
      <p class="rules-motto" lang="vi">
        {variant.motto}
      </p>
      <p>{t('motto')}</p>
    </Section>
    <Section title={common('start')} figure={<StartFigure variant={variant} />}>
      <p>{t('board')}</p>
      <p>{t('dots')}</p>
      <p>{t('colours')}</p>
    </Section>
    <Section
      title={common('moving')}
      figure={<Figure variant={variant} diagram={MOVE_DIAGRAM} caption={t('moveCaption')} />}
    >
      <p>
        {t('slide')} {t('noJumping')}
      </p>
      <p>{t('zeroStays')}</p>
    </Section>
    <Section title={common('capturing')}>
      <p>{t('optional')}</p>
      <ol>
        {(['pair', 'sums', 'distance', 'take'] as const).map((step) => (
          <li key={step}>{t(step)}</li>
        ))}
      </ol>
      <p>
        {t('zeroNeverRear')} <Rule text={t('zeroInFront')} house />
      </p>
      <p class="muted">{t('reading')}</p>
    </Section>
    {EXAMPLES.map(({ name, rear, front, capture, diagram }) => (
      <Section
        key={name}
        title={t('exampleTitle', { rear, front })}
        figure={
          <Figure
            variant={variant}
            diagram={diagram}
            caption={t('exampleCaption', { move: capture })}
          />
        }
      >
        <p>{t(`example_${name}`)}</p>
        <SumsTable rear={rear} front={front} />
      </Section>
    ))}
    <Section title={t('tryTitle')}>
      <AnyPair />
    </Section>
    <Section title={common('winning')}>
      <ul>
        <li>{t('winByZero')}</li>
        <li>{t('winByPoints')}</li>
        <li>
          <Rule text={t('winByBlock')} house />
        </li>
      </ul>
      <p>{common('otherWins')}</p>
    </Section>
    <Draws house limits={[{ text: t('quiet', { moves: QUIET_MOVES }), house: true }]} />
    <Section title={common('options')}>
      <p>{t('targets', { targets: targetsText() })}</p>
      <p>
        <Rule text={t('defaultTarget', { points: variant.defaultOptions.pointsToWin! })} house />
      </p>
    </Section>
    <Section title={common('tips')}>
      <List items={[t('tip_pairs'), t('tip_greater'), t('tip_zero'), t('tip_points')]} />
    </Section>
  </>
);
