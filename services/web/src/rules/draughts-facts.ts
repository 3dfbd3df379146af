/** A limit that ends a game as a draw. */
interface Limit {
  /** By each player. */
  readonly moves: number;
  /** Crownhead's own choice, where no governing text was found. */
  readonly house?: boolean;
}

export interface Ending extends Limit {
  readonly material:
    | 'oneOrTwo'
    | 'three'
    | 'threeFromDiagonal'
    | 'threeKings'
    | 'threeKingsOnDiagonal'
    | 'threeOrMoreKings'
    | 'fourOrFivePieces'
    | 'sixOrSevenPieces';
}

/** What sets a game apart, beyond the board and the start, which the server describes. */
export interface DraughtsFacts {
  readonly menCapture: 'forward' | 'bothWays';
  readonly kings: 'short' | 'flying' | 'justBehind';
  readonly choice: 'free' | 'most' | 'mostThenKings';
  /** What a man does that meets the far row in mid-capture. */
  readonly farRow: 'stops' | 'asMan' | 'asKing';
  readonly takenLeave: 'atEnd' | 'atOnce';
  /** With no capture and no man moved. */
  readonly quiet: Limit;
  readonly endings: readonly Ending[];
}

const FACTS = {
  american: {
    menCapture: 'forward',
    kings: 'short',
    choice: 'free',
    farRow: 'stops',
    takenLeave: 'atEnd',
    quiet: { moves: 40 },
    endings: [],
  },
  brazilian: {
    menCapture: 'bothWays',
    kings: 'flying',
    choice: 'most',
    farRow: 'asMan',
    takenLeave: 'atEnd',
    quiet: { moves: 20 },
    endings: [{ material: 'oneOrTwo', moves: 5, house: true }],
  },
  russian: {
    menCapture: 'bothWays',
    kings: 'flying',
    choice: 'free',
    farRow: 'asKing',
    takenLeave: 'atEnd',
    quiet: { moves: 15 },
    endings: [
      { material: 'threeOrMoreKings', moves: 15 },
      { material: 'threeFromDiagonal', moves: 5 },
      { material: 'oneOrTwo', moves: 5 },
      { material: 'fourOrFivePieces', moves: 30 },
      { material: 'sixOrSevenPieces', moves: 60 },
    ],
  },
  pool: {
    menCapture: 'bothWays',
    kings: 'flying',
    choice: 'free',
    farRow: 'asMan',
    takenLeave: 'atEnd',
    quiet: { moves: 30, house: true },
    endings: [{ material: 'threeKings', moves: 13 }],
  },
  spanish: {
    menCapture: 'forward',
    kings: 'flying',
    choice: 'mostThenKings',
    farRow: 'stops',
    takenLeave: 'atEnd',
    quiet: { moves: 20 },
    endings: [{ material: 'threeKingsOnDiagonal', moves: 12 }],
  },
  international: {
    menCapture: 'bothWays',
    kings: 'flying',
    choice: 'most',
    farRow: 'asMan',
    takenLeave: 'atEnd',
    quiet: { moves: 25 },
    endings: [
      { material: 'three', moves: 16 },
      { material: 'oneOrTwo', moves: 5 },
    ],
  },
  thai: {
    menCapture: 'forward',
    kings: 'justBehind',
    choice: 'free',
    farRow: 'stops',
    takenLeave: 'atOnce',
    quiet: { moves: 40, house: true },
    endings: [],
  },
  filipino: {
    menCapture: 'bothWays',
    kings: 'flying',
    choice: 'most',
    farRow: 'asMan',
    takenLeave: 'atEnd',
    quiet: { moves: 40, house: true },
    endings: [],
  },
} satisfies Record<string, DraughtsFacts>;

export type DraughtsId = keyof typeof FACTS;
export const DRAUGHTS_FACTS: Readonly<Record<DraughtsId, DraughtsFacts>> = FACTS;

export const isDraughts = (id: string): id is DraughtsId => Object.hasOwn(FACTS, id);

/** By each player, in Cờ toán too. */
export const LONGEST_GAME_MOVES = 200;
