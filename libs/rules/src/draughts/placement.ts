import { opponentOf, type Side } from '../variant.js';
import { has, hiBit, loBit } from './bits.js';
import type { Grid } from './grid.js';
import type { MoveList } from './move-list.js';

/** Where the pieces stand, as seen by the side to move. A tree walk reuses one for each ply. */
export class Placement {
  ownLo = 0;
  ownHi = 0;
  enemyLo = 0;
  enemyHi = 0;
  kingsLo = 0;
  kingsHi = 0;

  constructor(public turn: Side = 'first') {}

  put(square: number, side: Side, king: boolean): void {
    if (side === this.turn) {
      this.ownLo |= loBit(square);
      this.ownHi |= hiBit(square);
    } else {
      this.enemyLo |= loBit(square);
      this.enemyHi |= hiBit(square);
    }
    if (king) {
      this.kingsLo |= loBit(square);
      this.kingsHi |= hiBit(square);
    }
  }

  sideAt(square: number): Side | undefined {
    if (has(this.ownLo, this.ownHi, square)) return this.turn;
    return has(this.enemyLo, this.enemyHi, square) ? opponentOf(this.turn) : undefined;
  }

  isKing(square: number): boolean {
    return has(this.kingsLo, this.kingsHi, square);
  }

  /** Becomes what one of the moves makes of another placement. */
  setAfter(grid: Grid, before: Placement, moves: MoveList, move: number): this {
    const { kingsLo, kingsHi } = before;
    const from = moves.from(move);
    const to = moves.to(move);
    const fromLo = loBit(from);
    const fromHi = fromLo ^ (1 << from);
    const toLo = loBit(to);
    const toHi = toLo ^ (1 << to);
    const keptLo = ~(moves.takenLo(move) | fromLo);
    const keptHi = ~(moves.takenHi(move) | fromHi);
    const king =
      ((kingsLo & fromLo) | (kingsHi & fromHi)) !== 0 ||
      grid.isFarRow(to, before.turn) ||
      moves.crownsOnTheWay(move);
    this.ownLo = before.enemyLo & keptLo;
    this.ownHi = before.enemyHi & keptHi;
    this.enemyLo = (before.ownLo & keptLo) | toLo;
    this.enemyHi = (before.ownHi & keptHi) | toHi;
    this.kingsLo = (kingsLo & keptLo) | (king ? toLo : 0);
    this.kingsHi = (kingsHi & keptHi) | (king ? toHi : 0);
    this.turn = opponentOf(before.turn);
    return this;
  }

  equals(other: Placement): boolean {
    return (
      this.ownLo === other.ownLo &&
      this.ownHi === other.ownHi &&
      this.enemyLo === other.enemyLo &&
      this.enemyHi === other.enemyHi &&
      this.kingsLo === other.kingsLo &&
      this.kingsHi === other.kingsHi &&
      this.turn === other.turn
    );
  }
}
