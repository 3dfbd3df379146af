import { useVariants } from '../../api/variants.js';
import { variantName } from '../../language/words.js';
import { type Options, optionsOf } from './choice.js';

export const useVariantOptions = (): Options =>
  optionsOf(useVariants().value?.map(({ id }) => id) ?? [], variantName);
