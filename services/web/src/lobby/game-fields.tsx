import type { VariantInfo } from '@crownhead/contracts';
import { Disc } from '../board/disc.js';
import { colourName } from '../language/words.js';
import { Choice } from './choice.js';
import { chosen } from './choices.js';
import { t } from './strings.js';
import type { Options, SideChoice } from './terms.js';

const SIDES: SideChoice[] = ['first', 'random', 'second'];
const POINTS = [10, 15, 20, null];
export const REGIONAL_RULES = ['menCaptureBackward', 'flyingKings'] as const;

export const SideName = ({ variant, side }: { variant: VariantInfo; side: SideChoice }) =>
  side === 'random' ? (
    <span>{t('random')}</span>
  ) : (
    <span class="side-name">
      <Disc variant={variant} side={side} />
      {colourName(variant.colours[side])}
    </span>
  );

export const SideField = ({ variant }: { variant: VariantInfo }) => (
  <Choice
    legend={t('sideAndStart', { colour: colourName(variant.colours.first) })}
    values={SIDES}
    value={chosen.side.value}
    onChange={(side) => (chosen.side.value = side)}
  >
    {(side) => <SideName variant={variant} side={side} />}
  </Choice>
);

interface OptionFieldsProps {
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

/** A field for each option that the game has. */
export const OptionFields = ({ options, onChange }: OptionFieldsProps) => (
  <>
    {options.pointsToWin !== undefined && (
      <Choice
        legend={t('pointsToWin')}
        values={POINTS}
        value={options.pointsToWin}
        onChange={(pointsToWin) => onChange({ ...options, pointsToWin })}
      >
        {(points) => points ?? t('noTarget')}
      </Choice>
    )}
    {REGIONAL_RULES.some((rule) => rule in options) && (
      <fieldset class="regional-rules">
        <legend>{t('regionalRules')}</legend>
        {REGIONAL_RULES.map((rule) => (
          <label class="check" key={rule}>
            <input
              type="checkbox"
              checked={options[rule]}
              onChange={() => onChange({ ...options, [rule]: !options[rule] })}
            />
            {t(rule)}
          </label>
        ))}
      </fieldset>
    )}
  </>
);
