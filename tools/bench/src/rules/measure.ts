import type { KnownCount } from './trees.js';

/** A small tree is counted again and again, so that a moment's noise weighs little. */
const LEAST_MS = 1_000;

export interface Counter {
  readonly name: string;
  readonly perft: (depth: number) => number;
}

/** Throws if the count is wrong, so that no speed is ever reported for wrong rules. */
export function checkCount({ name, perft }: Counter, { depth, leaves }: KnownCount): void {
  const counted = perft(depth);
  if (counted !== leaves)
    throw new Error(`${name} has ${counted} leaves at depth ${depth}, and should have ${leaves}.`);
}

export function leavesPerSecond(
  counter: Counter,
  known: KnownCount,
  nowMs = () => performance.now(),
): number {
  const startMs = nowMs();
  let leaves = 0;
  let elapsedMs;
  do {
    checkCount(counter, known);
    leaves += known.leaves;
    elapsedMs = nowMs() - startMs;
  } while (elapsedMs < LEAST_MS);
  return leaves / (elapsedMs / 1000);
}
