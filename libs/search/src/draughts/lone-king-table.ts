import { countSquares, type DraughtsBoard } from '@crownhead/rules';
import { delayed, DRAW, pliesToEnd, WIN } from '../tree/scores.js';
import { type Kings, LoneKingIndex, MAX_TEAM } from './lone-king-index.js';

const ENTRIES_BETWEEN_PAUSES = 128;

interface Solved {
  readonly index: LoneKingIndex;
  readonly scores: Int16Array;
}

/**
 * The exact scores of one, two and then three kings against one, with no limit on moves. These wins
 * lie too deep for a search, and nothing on the way shows progress. They are worked out backward
 * from the end when first needed, with pauses, so that the work can be spread over several moves.
 */
export class LoneKingTable {
  /** By the size of the team, less one. */
  private readonly solved: Solved[] = [];
  private readonly work: Iterator<void>;

  constructor(private readonly board: DraughtsBoard) {
    this.work = this.solveAll();
  }

  /** Works on until teams of this size are solved, or it must pause, and says which. */
  reach(team: number, mustPause: () => boolean): boolean {
    while (this.solved.length < team && !mustPause()) this.work.next();
    return this.solved.length >= team;
  }

  /** What the move that led to a position is worth to its player. */
  scoreOfMoveTo({ ownLo, ownHi, enemyLo, enemyHi }: Kings): number {
    if ((ownLo | ownHi) === 0) return WIN - 1;
    const { index, scores } = this.solved[countSquares(ownLo | enemyLo, ownHi | enemyHi) - 2]!;
    return delayed(0 - scores[index.entryOf(ownLo, ownHi, enemyLo, enemyHi)]!, 1);
  }

  private *solveAll(): Generator<void> {
    for (let team = 1; team <= MAX_TEAM; team++) {
      this.solved.push(yield* this.solve(new LoneKingIndex(this.board.rules.grid, team)));
      yield;
    }
  }

  private *solve(index: LoneKingIndex): Generator<void, Solved> {
    const scores = new Int16Array(index.size);
    /** For a position that is still open, its steps that are not yet known to lose. */
    const hopes = new Uint8Array(index.size);
    const byPliesToEnd: number[][] = [];
    const settle = (entry: number, score: number) => {
      scores[entry] = score;
      hopes[entry] = 0;
      if (score !== DRAW) (byPliesToEnd[pliesToEnd(score)] ??= []).push(entry);
    };

    for (let entry = 0; entry < index.size; entry++) {
      if (entry % ENTRIES_BETWEEN_PAUSES === 0) yield;
      const kings = index.kingsAt(entry);
      if (!kings) continue;
      this.board.supposeKings(kings.ownLo, kings.ownHi, kings.enemyLo, kings.enemyHi);
      const count = this.board.generate();
      if (count === 0 || this.board.mustCapture) settle(entry, this.bestCapture(count));
      else hopes[entry] = count;
      this.board.unmake();
    }

    for (const entries of byPliesToEnd)
      for (const [done, entry] of (entries ?? []).entries()) {
        if (done % ENTRIES_BETWEEN_PAUSES === 0) yield;
        const score = delayed(-scores[entry]!, 1);
        this.forEachEarlier(index, entry, (earlier) => {
          if (hopes[earlier] !== 0 && (score > 0 || --hopes[earlier]! === 0))
            settle(earlier, score);
        });
      }
    return { index, scores };
  }

  private bestCapture(count: number): number {
    const { board } = this;
    let best = -WIN;
    for (let move = 0; move < count; move++) {
      board.make(move);
      best = Math.max(best, this.scoreOfMoveTo(board.placement));
      board.unmake();
    }
    return best;
  }

  /** A king can have come from wherever it could step to. */
  private forEachEarlier(index: LoneKingIndex, entry: number, visit: (entry: number) => void) {
    const { board } = this;
    const kings = index.kingsAt(entry)!;
    board.supposeKings(kings.enemyLo, kings.enemyHi, kings.ownLo, kings.ownHi);
    for (let move = board.generateSteps() - 1; move >= 0; move--) {
      board.make(move);
      const { ownLo, ownHi, enemyLo, enemyHi } = board.placement;
      visit(index.entryOf(enemyLo, enemyHi, ownLo, ownHi));
      board.unmake();
    }
    board.unmake();
  }
}
