import { delayed, isDecisive, pliesToEnd } from './scores.js';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;
export const NO_MOVE = 0;
export const MISSING = -1;

// An entry is four words: the search that wrote it, half of the position's key, the score over
// the best move, and a byte each for the plies left before a draw, the depth and the bound.
const OWNER = 0;
const CHECK = 1;
const RESULT = 2;
const TERMS = 3;
const ENTRY_WORDS = 4;
/** 16 MiB. */
const ENTRIES = 1 << 20;
const BYTE = 0xff;

/**
 * What a search has learnt of positions, which it may reach again by other roads. A score depends
 * on the game's rules, options and history, so searches share the memory but never an entry.
 */
export class Table {
  private readonly words = new Int32Array(ENTRIES * ENTRY_WORDS);
  private owner = 0;

  forget(): void {
    this.owner = (this.owner + 1) | 0;
  }

  find(key: number, check: number): number {
    const first = bucketOf(key);
    if (this.holds(first, check)) return first;
    return this.holds(first + ENTRY_WORDS, check) ? first + ENTRY_WORDS : MISSING;
  }

  move(entry: number): number {
    return this.words[entry + RESULT]! & 0xffff;
  }

  score(entry: number, height: number): number {
    return delayed(this.words[entry + RESULT]! >> 16, height);
  }

  /** The entry's bound, or 0 if it is too shallow, or the nearness of a draw may overturn it. */
  bound(entry: number, depth: number, pliesLeft: number): number {
    const terms = this.words[entry + TERMS]!;
    const depthThen = (terms >> 8) & BYTE;
    if (depthThen < depth) return 0;
    const leftThen = terms >> 16;
    const score = this.score(entry, 0);
    const reach = isDecisive(score) ? pliesToEnd(score) : depthThen;
    return leftThen === pliesLeft || Math.min(leftThen, pliesLeft) > reach ? terms & BYTE : 0;
  }

  /** A bucket keeps its deepest result and its latest. `score` is as seen from the position. */
  store(
    key: number,
    check: number,
    move: number,
    score: number,
    bound: number,
    depth: number,
    pliesLeft: number,
  ): void {
    const { words } = this;
    let entry = bucketOf(key);
    const isTaken = words[entry + OWNER] === this.owner && words[entry + CHECK] !== check;
    if (isTaken && ((words[entry + TERMS]! >> 8) & BYTE) > depth) entry += ENTRY_WORDS;
    words[entry + OWNER] = this.owner;
    words[entry + CHECK] = check;
    words[entry + RESULT] = (score << 16) | move;
    words[entry + TERMS] = (pliesLeft << 16) | (depth << 8) | bound;
  }

  private holds(entry: number, check: number): boolean {
    return this.words[entry + CHECK] === check && this.words[entry + OWNER] === this.owner;
  }
}

const bucketOf = (key: number): number => (key & (ENTRIES - 2)) * ENTRY_WORDS;
