import { coToan } from './co-toan/co-toan.js';
import { american } from './draughts/american.js';
import { draughtsVariant } from './draughts/draughts-variant.js';
import type { Variant } from './variant.js';

export const variants: readonly Variant[] = [draughtsVariant(american), coToan];

export const findVariant = (id: string): Variant | undefined =>
  variants.find((variant) => variant.id === id);
