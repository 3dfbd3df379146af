import { useState } from 'preact/hooks';
import { timeControlText } from '../language/words.js';
import { t } from './strings.js';
import { type Clock, MINUTE, POOL_CLOCKS, SECOND, USUAL_CLOCK } from './terms.js';

const PRESETS: Clock[] = [...Object.values(POOL_CLOCKS), { kind: 'none' }];
const CUSTOM = { byoyomi: USUAL_CLOCK, fischer: POOL_CLOCKS.slow };

/** Each number's field, label, unit, and least and greatest value in that unit. */
const NUMBERS = {
  byoyomi: [
    ['mainMs', 'minutes', MINUTE, 0, 1_440],
    ['periods', 'periods', 1, 1, 100],
    ['periodMs', 'periodSeconds', SECOND, 1, 3_600],
  ],
  fischer: [
    ['mainMs', 'minutes', MINUTE, 1, 1_440],
    ['incrementMs', 'incrementSeconds', SECOND, 0, 3_600],
  ],
} as const;

interface ClockFieldProps {
  readonly clock: Clock;
  readonly onChange: (clock: Clock) => void;
}

/** `clock` starts as the first of the presets. */
export function ClockField({ clock, onChange }: ClockFieldProps) {
  const [picked, setPicked] = useState('0');
  const custom = picked === 'byoyomi' || picked === 'fischer' ? picked : undefined;
  function pick(value: string) {
    setPicked(value);
    onChange(PRESETS[Number(value)] ?? CUSTOM[value as keyof typeof CUSTOM]);
  }
  return (
    <>
      <label class="field">
        <span>{t('clock')}</span>
        <select value={picked} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {PRESETS.map((preset, index) => (
            <option key={index} value={String(index)}>
              {timeControlText(preset)}
            </option>
          ))}
          <option value="byoyomi">{t('custom_byoyomi')}</option>
          <option value="fischer">{t('custom_fischer')}</option>
        </select>
      </label>
      {custom && (
        <div class="clock-numbers" key={custom}>
          {NUMBERS[custom].map(([field, label, unit, min, max]) => (
            <label class="field" key={field}>
              <span>{t(label)}</span>
              <input
                type="number"
                required
                {...{ min, max }}
                defaultValue={String(Reflect.get(CUSTOM[custom], field) / unit)}
                onInput={({ currentTarget: { valueAsNumber } }) =>
                  onChange({ ...clock, [field]: valueAsNumber * unit })
                }
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}
