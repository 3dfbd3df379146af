import './comparison.css';
import type { VariantInfo } from '@crownhead/contracts';
import { colourName, variantName } from '../language/words.js';
import { CO_TOAN } from './co-toan-facts.js';
import { isMirrored } from './draughts-diagrams.js';
import { DRAUGHTS_FACTS, type DraughtsId, isDraughts } from './draughts-facts.js';
import { t } from './strings.js';

const COLUMNS = ['board', 'pieces', 'firstMove'] as const;
const DRAUGHTS_COLUMNS = ['menCapture', 'kings', 'choice', 'farRow'] as const;
type Column = (typeof COLUMNS | typeof DRAUGHTS_COLUMNS)[number];

const isRegional = ({ defaultOptions }: VariantInfo) => defaultOptions.flyingKings !== undefined;

/** On a phone a row is a card, and the style sheet shows each cell's `data-label`. */
const Cell = ({ column, text }: { column: Column; text: string | number }) => (
  <td data-label={t(column)}>{text}</td>
);

function DraughtsCells({ id, star }: { id: DraughtsId; star: string }) {
  const { menCapture, kings, choice, farRow } = DRAUGHTS_FACTS[id];
  return (
    <>
      <Cell column="menCapture" text={t(`menCapture_${menCapture}`) + star} />
      <Cell column="kings" text={t(`kings_${kings}`) + star} />
      <Cell column="choice" text={t(`choice_${choice}`)} />
      <Cell column="farRow" text={t(`farRow_${farRow}`)} />
    </>
  );
}

function Row({ variant }: { variant: VariantInfo }) {
  const { id, board, startPieces, colours } = variant;
  const size = `${board.columns}×${board.rows}`;
  return (
    <tr>
      <th scope="row">
        <a href={`/rules/${id}`}>{variantName(id)}</a>
      </th>
      <Cell column="board" text={isMirrored(board) ? t('mirrored', { size }) : size} />
      <Cell column="pieces" text={startPieces.length / 2} />
      <Cell column="firstMove" text={colourName(colours.first)} />
      {isDraughts(id) ? (
        <DraughtsCells id={id} star={isRegional(variant) ? '*' : ''} />
      ) : (
        <td colSpan={DRAUGHTS_COLUMNS.length}>{t('coToan')}</td>
      )}
    </tr>
  );
}

export const hasRules = (id: string): boolean => id === CO_TOAN || isDraughts(id);

export const Comparison = ({ variants }: { variants: VariantInfo[] }) => (
  <>
    <div class="card rules-comparison">
      <table aria-label={t('compare')}>
        <thead>
          <tr>
            {(['game', ...COLUMNS, ...DRAUGHTS_COLUMNS] as const).map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {variants
            .filter(({ id }) => hasRules(id))
            .map((variant) => (
              <Row key={variant.id} variant={variant} />
            ))}
        </tbody>
      </table>
    </div>
    {variants.some(isRegional) && <p class="muted">{t('regional')}</p>}
    <p class="muted">{t('flying')}</p>
  </>
);
