import type { DraughtsBoard, DraughtsRules } from '@crownhead/rules';
import type { Judge } from '../tree/judge.js';
import { Army } from './army.js';
import { terrainOf } from './terrain.js';

const MAN = 100;
/** What crowning adds to a man. A first flying king rules the board, and later ones add less. */
const CROWNS: Record<DraughtsRules['kings'], { first: number; further: number }> = {
  short: { first: 40, further: 30 },
  flying: { first: 190, further: 110 },
  'flying-to-just-behind': { first: 150, further: 100 },
};
const CHASE = 3;
/** How much of a lead counts in an ending that is drawn with best play. */
const DRAWN_SHARE = 1 / 16;

export class DraughtsJudge implements Judge {
  readonly hasSpareMoves = false;
  private readonly first: Army;
  private readonly second: Army;
  private readonly crown: (typeof CROWNS)['short'];

  constructor(private readonly board: DraughtsBoard) {
    const terrain = terrainOf(board.rules);
    this.first = new Army(terrain, terrain.first);
    this.second = new Army(terrain, terrain.second);
    this.crown = CROWNS[board.rules.kings];
  }

  evaluate(): number {
    const { turn, ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = this.board.placement;
    const { grid, menPerSide } = this.board.rules;
    const own = turn === 'first' ? this.first : this.second;
    const enemy = turn === 'first' ? this.second : this.first;
    own.muster(ownLo, ownHi, kingsLo, kingsHi);
    enemy.muster(enemyLo, enemyHi, kingsLo, kingsHi);
    const emptyLo = grid.squaresLo & ~(ownLo | enemyLo);
    const emptyHi = grid.squaresHi & ~(ownHi | enemyHi);

    const pieces = own.pieces + enemy.pieces;
    const lateness = 1 - pieces / (2 * menPerSide);
    const lead = this.material(own) - this.material(enemy);
    // A lead grows as the board empties, so whoever is ahead trades.
    let score = lead * (1 + lateness / 2 + 2 / pieces);
    score += own.placeMen(enemy, lateness, this.nextCrown(own, enemy));
    score -= enemy.placeMen(own, lateness, this.nextCrown(enemy, own));
    score += own.shape(enemy, emptyLo, emptyHi) - enemy.shape(own, emptyLo, emptyHi);
    if ((kingsLo | kingsHi) === 0) return score | 0;

    const chase = this.board.rules.kings === 'short' ? CHASE : 0;
    score += own.placeKings(enemy, lead > 0 ? chase : 0);
    score -= enemy.placeKings(own, lead < 0 ? chase : 0);
    return (score * (score > 0 ? this.winnable(own, enemy) : this.winnable(enemy, own))) | 0;
  }

  isThreatened(): boolean {
    const { board } = this;
    board.pass();
    board.generate();
    const { mustCapture } = board;
    board.unmake();
    return mustCapture;
  }

  private material({ pieces, kings }: Army): number {
    const { first, further } = this.crown;
    return MAN * pieces + (kings > 0 ? first + further * (kings - 1) : 0);
  }

  /** A runaway has less to hope for once an enemy king is about. */
  private nextCrown(army: Army, enemy: Army): number {
    const worth = army.kings > 0 ? this.crown.further : this.crown.first;
    return enemy.kings > 0 ? worth / 3 : worth;
  }

  /**
   * The share of a lead that counts. It takes four pieces to catch a flying king, or three on the
   * small board if it is kept off the long diagonal.
   */
  private winnable(stronger: Army, weaker: Army): number {
    const { kings, grid } = this.board.rules;
    if (kings !== 'flying' || weaker.kings === 0) return 1;
    if (stronger.pieces > 3)
      return stronger.kings > 0 && stronger.pieces - weaker.pieces < 2 ? 0.5 : 1;
    const holdsDiagonal =
      ((weaker.kingsLo & grid.longDiagonalLo) | (weaker.kingsHi & grid.longDiagonalHi)) !== 0;
    const canCatch = stronger.pieces === 3 && grid.board.rows <= 8 && !holdsDiagonal;
    return canCatch ? 0.5 / weaker.pieces : DRAWN_SHARE;
  }
}
