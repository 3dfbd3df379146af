import { accept, type VariantInfo } from '@crownhead/contracts';
import type { Variant } from '@crownhead/rules';
import {
  type AnswerTo,
  offeredVariants,
  Serves,
  SETTINGS,
  type Settings,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';

function describe(variant: Variant): VariantInfo {
  const { id, name, family, credit, motto, colours, board, defaultOptions } = variant;
  const startFen = variant.start(defaultOptions).fen();
  return {
    id,
    name,
    family,
    credit,
    motto,
    colours,
    board: { ...board, squares: [...board.squares] },
    defaultOptions,
    startFen,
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
}
