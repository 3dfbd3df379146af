import type { VariantInfo } from '@crownhead/contracts';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { variantName } from '../language/words.js';
import { Choice } from './choice.js';
import { chosen } from './choices.js';
import { t } from './strings.js';
import { Thumbnail } from './thumbnail.js';

/** The game's name, a line about it, and the way to its rules. */
export function VariantIntro({ variant: { id } }: { variant: VariantInfo }) {
  const key = `line_${id}` as Parameters<typeof t>[0];
  return (
    <div class="variant-intro">
      <h2>{variantName(id)}</h2>
      <a href={`/rules/${id}`}>{t('howToPlay')}</a>
      <p>{t(key) !== key && t(key)}</p>
    </div>
  );
}

interface VariantPickerProps {
  readonly variants: VariantInfo[];
  readonly variant: VariantInfo;
  readonly disabled: boolean;
}

export function VariantPicker({ variants, variant, disabled }: VariantPickerProps) {
  const picker = useRef<HTMLDivElement>(null);
  // On a phone the games are in one row, in which the chosen one must be seen.
  useLayoutEffect(() => {
    const tile = picker.current?.querySelector<HTMLElement>('label:has(:checked)');
    const row = tile?.parentElement;
    if (row) row.scrollLeft = tile.offsetLeft - (row.clientWidth - tile.offsetWidth) / 2;
  }, [variant.id]);
  return (
    <div ref={picker} class="lobby-games" inert={disabled}>
      <Choice
        look="games"
        legend={t('game')}
        values={variants.map(({ id }) => id)}
        value={variant.id}
        onChange={(id) => (chosen.variant.value = id)}
      >
        {(id) => (
          <>
            <Thumbnail variant={variants.find((offered) => offered.id === id) as VariantInfo} />
            {variantName(id)}
          </>
        )}
      </Choice>
    </div>
  );
}
