import { useVariants } from '../api/variants.js';
import { variantName } from '../language/words.js';
import { t } from './strings.js';

interface VariantPickerProps {
  /** Empty for all games. */
  readonly value: string;
  readonly offersAll?: boolean;
  onPick(this: void, variant: string): void;
}

export function VariantPicker({ value, offersAll, onPick }: VariantPickerProps) {
  const offered = useVariants().value?.map(({ id }) => id) ?? [];
  const ids = !value || offered.includes(value) ? offered : [...offered, value];
  return (
    <select
      aria-label={t('variant')}
      value={value}
      onChange={({ currentTarget }) => onPick(currentTarget.value)}
    >
      {offersAll && <option value="">{t('allVariants')}</option>}
      {ids.map((id) => (
        <option key={id} value={id}>
          {variantName(id)}
        </option>
      ))}
    </select>
  );
}
