/** One way to play a whole capture. */
export interface Route {
  /** The start, and each landing square. */
  readonly squares: readonly number[];
  readonly takenLo: number;
  readonly takenHi: number;
  readonly crownsOnTheWay: boolean;
}

function packEnds(from: number, to: number, crownsOnTheWay: boolean): number {
  return from | (to << 6) | (crownsOnTheWay ? 1 << 12 : 0);
}

/** Moves as plain numbers, in storage that is reused. A move is known by its place in the list. */
export class MoveList {
  length = 0;
  /** Four words a move: its ends, the two words of the pieces taken, and one unused. */
  private words = new Int32Array(64 << 2);

  /** `onRoute` hears every route of every whole capture, also of those that others outrank. */
  constructor(readonly onRoute?: (route: Route) => void) {}

  from(move: number): number {
    return this.words[move << 2]! & 63;
  }

  to(move: number): number {
    return (this.words[move << 2]! >> 6) & 63;
  }

  /** Whether a man is crowned in mid-capture, and so wherever it ends. */
  crownsOnTheWay(move: number): boolean {
    return this.words[move << 2]! >> 12 !== 0;
  }

  takenLo(move: number): number {
    return this.words[(move << 2) | 1]!;
  }

  takenHi(move: number): number {
    return this.words[(move << 2) | 2]!;
  }

  add(from: number, to: number, takenLo: number, takenHi: number, crownsOnTheWay = false): void {
    const at = this.length++ << 2;
    if (at === this.words.length) this.grow();
    const { words } = this;
    words[at] = packEnds(from, to, crownsOnTheWay);
    words[at | 1] = takenLo;
    words[at | 2] = takenHi;
  }

  addStep(from: number, step: number): void {
    this.add(from, from + step, 0, 0);
  }

  /** The move's place, or `length` if it is not in the list. */
  find(from: number, to: number, takenLo: number, takenHi: number, crownsOnTheWay = false): number {
    const { words } = this;
    const ends = packEnds(from, to, crownsOnTheWay);
    // From the end, since a move's routes are found close together.
    for (let at = (this.length - 1) << 2; at >= 0; at -= 4)
      if (words[at | 1] === takenLo && words[at] === ends && words[at | 2] === takenHi)
        return at >> 2;
    return this.length;
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
  }
}
