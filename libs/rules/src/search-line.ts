// What the search boards of both families share.
import type { History } from './history.js';

/** Stirs a word into a hash. */
function stir(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  const spread = Math.imul(product ^ (product >>> 15), multiplier);
  return spread ^ (spread >>> 16);
}

export const stirKey = (hash: number, word: number): number => stir(hash, word, 0x2c1b3c6d);
export const stirCheckKey = (hash: number, word: number): number => stir(hash, word, 0x297a2d39);

interface Ply<Placement extends { equals(other: Placement): boolean }> {
  readonly history: History<Placement>;
  /** The height in the line of the last move that cannot be undone, or 0. */
  readonly quietSince: number;
}

/** What a line has reached twice it can reach a third time, so a search need not wait for that. */
export function repeatsIn<Placement extends { equals(other: Placement): boolean }>(
  line: readonly Ply<Placement>[],
  height: number,
): boolean {
  const { history, quietSince } = line[height]!;
  for (let earlier = height - 4; earlier >= quietSince; earlier -= 2)
    if (line[earlier]!.history.placement.equals(history.placement)) return true;
  return quietSince === 0 && history.draw(Infinity)?.reason === 'repetition';
}
