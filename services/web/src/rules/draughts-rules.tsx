import type { VariantInfo } from '@crownhead/contracts';
import { moveText } from '../board/notation.js';
import { colourName } from '../language/words.js';
import {
  type DiagramName,
  diagramNamesOf,
  draughtsDiagram,
  isMirrored,
  squareFor,
} from './draughts-diagrams.js';
import { DRAUGHTS_FACTS, type DraughtsId } from './draughts-facts.js';
import { t } from './draughts-strings.js';
import { Draws, Figure, List, Section, StartFigure } from './section.js';
import { t as common } from './strings.js';
import { t as tips } from './tip-strings.js';

/** One text for all eight games, whose sentences and diagrams each game's facts choose. */
export function DraughtsRules({ variant, id }: { variant: VariantInfo; id: DraughtsId }) {
  const { board, colours, startPieces, defaultOptions } = variant;
  const facts = DRAUGHTS_FACTS[id];
  const diagrams = diagramNamesOf(facts);
  const colour = colourName(colours.first);
  const written = (sign: string, ...squares: string[]) =>
    moveText(variant, squares.map((letters) => squareFor(board, letters)).join(sign));
  const figure = (name: DiagramName) => (
    <Figure
      variant={variant}
      diagram={draughtsDiagram(board, name)}
      caption={`${t('toMove', { colour })} ${t(`diagram_${name}`)}`}
    />
  );
  return (
    <>
      <p class="rules-lead">{tips(`about_${id}`)}</p>
      <Section title={common('start')} figure={<StartFigure variant={variant} />}>
        <p>
          {t('board', { size: `${board.columns}×${board.rows}` })}{' '}
          {t(isMirrored(board) ? 'corner_right' : 'corner_left')}
        </p>
        <p>{t('start', { men: startPieces.length / 2, colour })}</p>
        <h2>{common('moving')}</h2>
        <p>
          {t('step')} {t('crowning')}
        </p>
        <p>
          {t('notation', {
            step: written('-', 'c3', 'd4'),
            capture: written('x', 'e1', 'g3', 'e5'),
          })}
        </p>
      </Section>
      <Section title={common('capturing')} figure={figure(diagrams.choice)}>
        <p>
          {t('jump')} <strong>{t(`menCapture_${facts.menCapture}`)}</strong>
        </p>
        <p>{t('compulsory')}</p>
        <p>{t(`choice_${facts.choice}`)}</p>
        <p>{t(`takenLeave_${facts.takenLeave}`)}</p>
      </Section>
      <div class="rules-pair">
        <Section title={t('kingsTitle')} figure={figure(diagrams.kings)}>
          <p>{t(`kings_${facts.kings}`)}</p>
        </Section>
        <Section title={t('farRowTitle')} figure={figure(diagrams.farRow)}>
          <p>{t(`farRow_${facts.farRow}`)}</p>
        </Section>
      </div>
      <Section title={common('winning')}>
        <p>
          {t('winning')} {common('otherWins')}
        </p>
      </Section>
      <Draws
        limits={[
          { text: t('quiet', { moves: facts.quiet.moves }), house: facts.quiet.house },
          ...facts.endings.map(({ material, moves, house }) => ({
            text: t(`ending_${material}`, { moves }),
            house,
          })),
        ]}
      >
        {facts.endings.length > 0 && <p>{t('endingCounts')}</p>}
      </Draws>
      {defaultOptions.flyingKings !== undefined && (
        <Section title={common('options')}>
          <p>{t('regional')}</p>
          <List items={[t('option_menCaptureBackward'), t('option_flyingKings')]} />
        </Section>
      )}
      <Section title={common('tips')}>
        <List items={[tips(`tip_${id}`), tips('sacrifice'), tips('centre'), tips('backRow')]} />
      </Section>
    </>
  );
}
