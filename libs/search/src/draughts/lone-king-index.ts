import { countSquares, type DraughtsRules, hiBit, loBit, lowestBit } from '@crownhead/rules';

export interface Kings {
  readonly ownLo: number;
  readonly ownHi: number;
  readonly enemyLo: number;
  readonly enemyHi: number;
}

export const MAX_TEAM = 3;

/** How many sets of `size`, up to three, there are among `count` things. */
function combinations(count: number, size: number): number {
  if (size === 1) return count;
  return size === 2 ? (count * (count - 1)) / 2 : (count * (count - 1) * (count - 2)) / 6;
}

/**
 * Numbers the positions of a lone king against a team of one size. Kings move alike for both
 * colours, so a position is the team, the lone king and which of them is to move.
 */
export class LoneKingIndex {
  readonly size: number = 0;
  private readonly bits: number = 0;
  private readonly teamsLo: number[] = [];
  private readonly teamsHi: number[] = [];

  constructor(
    private readonly grid: DraughtsRules['grid'],
    private readonly team: number,
  ) {
    this.bits = Math.max(...grid.squares) + 1;
    this.listTeams(team, this.bits, 0, 0);
    this.size = this.teamsLo.length * this.bits * 2;
  }

  /** Of two single kings, the one to move counts as the team. */
  entryOf(ownLo: number, ownHi: number, enemyLo: number, enemyHi: number): number {
    return countSquares(ownLo, ownHi) === this.team
      ? 2 * this.placeOf(ownLo, ownHi, enemyLo, enemyHi)
      : 2 * this.placeOf(enemyLo, enemyHi, ownLo, ownHi) + 1;
  }

  /** Undefined for a number that stands for no position. */
  kingsAt(entry: number): Kings | undefined {
    const { bits, grid } = this;
    const rank = Math.floor((entry >> 1) / bits);
    const lone = (entry >> 1) % bits;
    const [teamLo, teamHi] = [this.teamsLo[rank]!, this.teamsHi[rank]!];
    const [loneLo, loneHi] = [loBit(lone), hiBit(lone)];
    const onBoard = countSquares(
      (teamLo | loneLo) & grid.squaresLo,
      (teamHi | loneHi) & grid.squaresHi,
    );
    if (onBoard <= this.team) return undefined;
    if (entry % 2 === 0) return { ownLo: teamLo, ownHi: teamHi, enemyLo: loneLo, enemyHi: loneHi };
    if (this.team === 1) return undefined;
    return { ownLo: loneLo, ownHi: loneHi, enemyLo: teamLo, enemyHi: teamHi };
  }

  /** A team's rank is its number in the combinatorial number system. */
  private placeOf(teamLo: number, teamHi: number, loneLo: number, loneHi: number): number {
    let rank = 0;
    let member = 0;
    for (let word = teamLo; word !== 0; word &= word - 1)
      rank += combinations(lowestBit(word), ++member);
    for (let word = teamHi; word !== 0; word &= word - 1)
      rank += combinations(32 + lowestBit(word), ++member);
    return rank * this.bits + (loneLo !== 0 ? lowestBit(loneLo) : 32 + lowestBit(loneHi));
  }

  /** In order of rank. */
  private listTeams(members: number, below: number, lo: number, hi: number): void {
    if (members === 0) {
      this.teamsLo.push(lo);
      this.teamsHi.push(hi);
    } else {
      for (let bit = 0; bit < below; bit++)
        this.listTeams(members - 1, bit, lo | loBit(bit), hi | hiBit(bit));
    }
  }
}
