import { type DraughtsRules, hiBit, loBit, type Side } from '@crownhead/rules';

const BITS = 64;

const BACK_ROW = 13;
const CENTRE = 3;
/** Late in the game, what a man gains by walking from its back row to the brink of the far one. */
const TEMPO = 30;
const SHORT_KING_CENTRE = 4;
const FLYING_KING_ON_LONG_DIAGONAL = 20;

/** What each square means to the men of one side. Every table is indexed by a square's bit. */
export class Outlook {
  readonly early = new Int8Array(BITS);
  readonly late = new Int8Array(BITS);
  /** How far a square lies toward one wing or, below 0, the other. */
  readonly wing = new Int8Array(BITS);
  readonly stepsToCrown = new Int8Array(BITS);
  /** The squares from which an enemy man could still get in the way. */
  readonly aheadLo = new Int32Array(BITS);
  readonly aheadHi = new Int32Array(BITS);
  /** The two forward steps. */
  readonly oneWay: number = 0;
  readonly otherWay: number = 0;

  constructor({ grid }: DraughtsRules, side: Side) {
    const last = grid.board.rows - 1;
    const places = placesOf(grid).map(({ bit, column, row }) =>
      side === 'first' ? { bit, column, row } : { bit, column: last - column, row: last - row },
    );
    for (const { bit, column, row } of places) {
      const centre = Math.min(column, last - column, 3);
      // The man in the single corner guards nothing.
      const guard = row === 0 && column > 0 ? BACK_ROW : 0;
      this.early[bit] = guard + CENTRE * centre;
      this.late[bit] = guard / 3 + centre + (TEMPO * row) / (last - 1);
      this.wing[bit] = 2 * column - last;
      this.stepsToCrown[bit] = last - row;
      for (const other of places) {
        if (other.row <= row || Math.abs(other.column - column) > other.row - row) continue;
        this.aheadLo[bit]! |= loBit(other.bit);
        this.aheadHi[bit]! |= hiBit(other.bit);
      }
    }
    this.oneWay = side === 'first' ? grid.shortShift : -grid.shortShift;
    this.otherWay = side === 'first' ? grid.longShift : -grid.longShift;
  }
}

/** What the squares of a variant's board are worth. */
export class Terrain {
  readonly first: Outlook;
  readonly second: Outlook;
  readonly king = new Int8Array(BITS);
  private readonly distances = new Int8Array(BITS * BITS);

  constructor(rules: DraughtsRules) {
    this.first = new Outlook(rules, 'first');
    this.second = new Outlook(rules, 'second');
    const last = rules.grid.board.rows - 1;
    const places = placesOf(rules.grid);
    for (const { bit, column, row } of places) {
      const centre = Math.min(column, last - column, row, last - row, 2);
      if (rules.kings !== 'flying') this.king[bit] = SHORT_KING_CENTRE * centre;
      else if (column === row) this.king[bit] = FLYING_KING_ON_LONG_DIAGONAL;
      for (const other of places)
        this.distances[bit * BITS + other.bit] = Math.max(
          Math.abs(other.column - column),
          Math.abs(other.row - row),
        );
    }
  }

  /** In a short king's steps. */
  distance(from: number, to: number): number {
    return this.distances[from * BITS + to]!;
  }
}

/** As the first side sees them, and unmirrored: the long diagonal starts at column 0. */
function placesOf({ board, squares }: DraughtsRules['grid']) {
  return board.squares.map(({ column, row }, place) => ({
    bit: squares[place]!,
    column: (column + row) % 2 === 0 ? column : board.columns - 1 - column,
    row,
  }));
}

const terrains = new WeakMap<DraughtsRules, Terrain>();

export function terrainOf(rules: DraughtsRules): Terrain {
  if (!terrains.has(rules)) terrains.set(rules, new Terrain(rules));
  return terrains.get(rules)!;
}
