const WORDS_PER_MOVE = 4;

/** Moves as plain numbers, in storage that is reused. A move is known by its place in the list. */
export class MoveList {
  length = 0;
  private readonly words: number[] = [];

  /** `onRoute` hears every route of every capture, in an array that is then overwritten. */
  constructor(private readonly onRoute?: (move: number, route: number[], jumps: number) => void) {}

  from(move: number): number {
    return this.words[move * WORDS_PER_MOVE]!;
  }

  to(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 1]!;
  }

  takenLo(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 2]!;
  }

  takenHi(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 3]!;
  }

  add(from: number, to: number, takenLo: number, takenHi: number): void {
    const { words } = this;
    const at = this.length++ * WORDS_PER_MOVE;
    words[at] = from;
    words[at + 1] = to;
    words[at + 2] = takenLo;
    words[at + 3] = takenHi;
  }

  /** Routes with the same ends that take the same pieces are one move. */
  addCapture(route: number[], jumps: number, takenLo: number, takenHi: number): void {
    const from = route[0]!;
    const to = route[jumps]!;
    const move = this.find(from, to, takenLo, takenHi);
    if (move === this.length) this.add(from, to, takenLo, takenHi);
    this.onRoute?.(move, route, jumps);
  }

  /** The move's place, or `length` if it is not in the list. */
  find(from: number, to: number, takenLo: number, takenHi: number): number {
    let move = 0;
    while (
      move < this.length &&
      (this.from(move) !== from ||
        this.to(move) !== to ||
        this.takenLo(move) !== takenLo ||
        this.takenHi(move) !== takenHi)
    )
      move++;
    return move;
  }
}
