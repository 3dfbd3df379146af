const WORDS_PER_MOVE = 3;

const packEnds = (from: number, to: number, crownsOnTheWay: boolean) =>
  from | (to << 6) | (crownsOnTheWay ? 1 << 12 : 0);

/** One way to play a whole capture. */
export interface Route {
  /** The start, and each landing square. */
  readonly squares: readonly number[];
  readonly takenLo: number;
  readonly takenHi: number;
  readonly crownsOnTheWay: boolean;
}

/** Moves as plain numbers, in storage that is reused. A move is known by its place in the list. */
export class MoveList {
  length = 0;
  private readonly words: number[] = [];

  /** `onRoute` hears every route of every whole capture, also of those that others outrank. */
  constructor(readonly onRoute?: (route: Route) => void) {}

  from(move: number): number {
    return this.words[move * WORDS_PER_MOVE]! & 63;
  }

  to(move: number): number {
    return (this.words[move * WORDS_PER_MOVE]! >> 6) & 63;
  }

  /** Whether a man is crowned in mid-capture, and so wherever it ends. */
  crownsOnTheWay(move: number): boolean {
    return this.words[move * WORDS_PER_MOVE]! >> 12 !== 0;
  }

  takenLo(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 1]!;
  }

  takenHi(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 2]!;
  }

  add(from: number, to: number, takenLo: number, takenHi: number, crownsOnTheWay = false): void {
    const { words } = this;
    const at = this.length++ * WORDS_PER_MOVE;
    words[at] = packEnds(from, to, crownsOnTheWay);
    words[at + 1] = takenLo;
    words[at + 2] = takenHi;
  }

  /** The move's place, or `length` if it is not in the list. */
  find(from: number, to: number, takenLo: number, takenHi: number, crownsOnTheWay = false): number {
    const { words } = this;
    const ends = packEnds(from, to, crownsOnTheWay);
    // From the end, since a move's routes are found close together.
    for (let move = this.length - 1; move >= 0; move--) {
      const at = move * WORDS_PER_MOVE;
      if (words[at + 1] === takenLo && words[at] === ends && words[at + 2] === takenHi) return move;
    }
    return this.length;
  }
}
