import { SPENT } from './budget.js';
import { isDecisive, pliesToEnd, UNBOUNDED } from './scores.js';
import type { Search } from './search.js';

/** A deeper search that starts later than this in the time seldom finishes its first move. */
const LAST_START_SHARE = 0.7;

export interface Candidate {
  readonly move: number;
  readonly text: string;
  /** Added to the move's score, so that games vary among moves that are nearly equal. */
  readonly whim: number;
}

interface Found {
  move: string;
  score: number;
  depth: number;
}

/** No whim outweighs a quicker win. */
const liking = (score: number, whim: number) => (isDecisive(score) ? score : score + whim);

/** Searches one ply deeper at a time, and keeps the best move so far when the budget runs out. */
export function deepen(search: Search, moves: readonly Candidate[], maxDepth: number): Found {
  const { board, budget } = search;
  const isLate = budget.allot(LAST_START_SHARE);
  const ranked = moves.toSorted(
    (one, other) => board.gain(other.move) - board.gain(one.move) || other.whim - one.whim,
  );
  const found = { move: ranked[0]!.text, score: search.judge.evaluate(), depth: 0 };
  try {
    do {
      searchRoot(search, ranked, found);
      const isProved = isDecisive(found.score) && pliesToEnd(found.score) <= found.depth;
      if (isProved) break;
    } while (found.depth < maxDepth && !isLate());
  } catch (error) {
    if (error !== SPENT) throw error;
  }
  return found;
}

/** The last best move goes first, so any that beats it is better, even in an unfinished search. */
function searchRoot(search: Search, ranked: Candidate[], found: Found): void {
  let bestLiking = -UNBOUNDED;
  for (const [place, candidate] of [...ranked].entries()) {
    const { move, whim } = candidate;
    const toBeat = place === 0 ? bestLiking : liking(bestLiking, -whim);
    const score = search.scoreRootMove(move, place, found.depth + 1, toBeat);
    if (score <= toBeat) continue;
    bestLiking = liking(score, whim);
    found.move = candidate.text;
    found.score = score | 0; // A negated draw is -0.
    ranked.unshift(...ranked.splice(place, 1));
  }
  found.depth++;
}
