import type { VariantInfo } from '@crownhead/contracts';
import { chosenCoordinates, hasChoiceOfCoordinates } from './notation.js';
import { t } from './strings.js';

/** Nothing, for a game that has one way to name its squares. */
export function CoordinatesSetting({ variant }: { variant: VariantInfo }) {
  if (!hasChoiceOfCoordinates(variant)) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={chosenCoordinates.value === 'numbers'}
        onChange={({ currentTarget }) =>
          (chosenCoordinates.value = currentTarget.checked ? 'numbers' : 'letters')
        }
      />
      {t('numberSquares')}
    </label>
  );
}
