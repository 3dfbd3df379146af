import { accept, type VariantInfo } from '@crownhead/contracts';
import { type Variant, variants } from '@crownhead/rules';
import { type AnswerTo, Serves } from '@crownhead/service';
import { Controller } from '@nestjs/common';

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
  private readonly items = variants.map(describe);

  @Serves()
  listVariants(): AnswerTo<'listVariants'> {
    return accept({ items: this.items });
  }
}
