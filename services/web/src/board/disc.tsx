import type { VariantInfo } from '@crownhead/contracts';
import type { Side } from './layout.js';
import { PieceFigure } from './piece-figure.js';

/** A small piece that stands for a side, beside words that name it. */
export const Disc = ({ variant, side }: { variant: VariantInfo; side: Side }) => (
  <span class="disc">
    <PieceFigure colour={variant.colours[side]} kind="man" />
  </span>
);
