import type { Variant } from '@crownhead/rules';
import { variantNamed } from '../variant-named.js';

/** As deep as the known counts go, or a little more. From an opening, 15 plies can take hours. */
const MAX_DEPTH: Record<Variant['family'], number> = { draughts: 15, 'co-toan': 5 };

export function perft(variantId: string, depth: number, { fen }: { fen?: string }): void {
  const variant = variantNamed(variantId);
  const maxDepth = MAX_DEPTH[variant.family];
  if (depth > maxDepth) throw new Error(`the depth for ${variant.id} is at most ${maxDepth}`);
  console.log(String(positionOf(variant, fen).perft(depth)));
}

function positionOf(variant: Variant, fen: string | undefined) {
  // Perft ignores a points target, so no score in a FEN should count as a win.
  const options = 'pointsToWin' in variant.defaultOptions ? { pointsToWin: null } : {};
  if (fen === undefined) return variant.start(options);
  const read = variant.fromFen(fen, options);
  if (!read.ok) throw new Error(`bad FEN: ${read.message}`);
  return read.position;
}
