import type { MoveDetail } from '@crownhead/contracts';
import {
  nextSquares,
  type Path,
  type Piece,
  piecesAlong,
  routesAlong,
  takenAlong,
} from './entry.js';
import { type Layout, squaresTowards } from './layout.js';

/** What a square shows. Each flag is also a class of its element. */
export interface SquareState {
  readonly piece?: Piece;
  readonly flags: {
    readonly last: boolean;
    readonly pointed: boolean;
    readonly movable: boolean;
    readonly compelled: boolean;
    readonly chosen: boolean;
    /** The piece on its way has been here. */
    readonly passed: boolean;
    /** Choosing it starts the capture again. */
    readonly origin: boolean;
    readonly jumped: boolean;
    readonly target: boolean;
    readonly capture: boolean;
  };
  /** Cờ toán: the sums that take the piece here. */
  readonly sums: readonly string[];
  /** Cờ toán: how far it is from the front piece, on the chosen piece's way to a capture. */
  readonly count?: number;
}

interface Facts {
  readonly layout: Layout;
  readonly pieces: readonly Piece[];
  readonly moves: readonly MoveDetail[];
  readonly path: Path;
  readonly lastPath: Path;
  readonly mustCapture: readonly string[];
  readonly marks: readonly string[];
}

/** All that a board shows, with the Cờ toán captures of the chosen piece as its `lessons`. */
export function sceneOf({ layout, pieces, moves, path, lastPath, mustCapture, marks }: Facts) {
  const isUnderWay = path.length > 1;
  const placed = piecesAlong(pieces, path);
  const routes = routesAlong(moves, path);
  const captures = routes.filter(({ captured }) => captured.length > 0);
  const movable = nextSquares(moves, []);
  const targets = nextSquares(path.length > 0 ? routes : [], path);
  const captureTargets = nextSquares(captures, path);
  const taken = takenAlong(moves, path);
  const lessons = captures.filter(({ sums }) => sums);
  const counts = new Map(
    (path.length > 0 ? lessons : []).flatMap((route) =>
      squaresTowards(layout, route.path[0]!, route.path[1]!)
        .map((square, distance) => [square, distance] as const)
        .slice(1),
    ),
  );

  function stateOf(square: string): SquareState {
    const isHead = square === path.at(-1);
    const target = targets.has(square);
    return {
      piece: placed.get(square),
      flags: {
        last: lastPath.includes(square),
        pointed: marks.includes(square),
        movable: isUnderWay ? isHead : movable.has(square),
        compelled: !isUnderWay && mustCapture.includes(square),
        chosen: isHead,
        passed: !isHead && path.includes(square),
        origin: !isHead && !target && square === path[0],
        jumped: !isHead && taken.includes(square),
        target,
        capture: target && captureTargets.has(square),
      },
      sums: lessons.flatMap((route) => (route.path[1] === square ? route.sums! : [])),
      count: counts.get(square),
    };
  }

  return { placed, stateOf, lessons: path.length > 0 ? lessons : [] };
}
