import { coToan } from './co-toan/co-toan.js';
import { draughtsVariant } from './draughts/draughts-variant.js';
import { DRAUGHTS_RULES } from './draughts/variants/index.js';
import type { Variant } from './variant.js';

export const variants: readonly Variant[] = [...DRAUGHTS_RULES.map(draughtsVariant), coToan];

export const findVariant = (id: string): Variant | undefined =>
  variants.find((variant) => variant.id === id);
