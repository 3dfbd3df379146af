import { accept, refuse, type VariantInfo } from '@crownhead/contracts';
import { findVariant, type Variant } from '@crownhead/rules';
import {
  type AnswerTo,
  type Call,
  offeredVariants,
  Serves,
  SETTINGS,
  type Settings,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';

function describe(variant: Variant): VariantInfo {
  const { id, name, family, credit, motto, colours, board, defaultOptions } = variant;
  const start = variant.start(defaultOptions);
  return {
    id,
    name,
    family,
    credit,
    motto,
    colours,
    board: { ...board, squares: [...board.squares] },
    defaultOptions,
    startFen: start.fen(),
    startPieces: start.pieces(),
  };
}

@Controller()
export class Variants {
  private readonly items: VariantInfo[];

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.items = offeredVariants(settings).map(describe);
  }

  @Serves()
  listVariants(): AnswerTo<'listVariants'> {
    return accept({ items: this.items });
  }

  /** Games outlast their variant's switch, and must still be drawn. */
  @Serves()
  getVariant({ input }: Call<'getVariant'>): AnswerTo<'getVariant'> {
    const variant = findVariant(input.variant);
    return variant
      ? accept(describe(variant))
      : refuse('unknown_variant', 'No variant has this id.');
  }
}
