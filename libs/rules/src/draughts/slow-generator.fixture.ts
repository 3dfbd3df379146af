// The rules again, as plainly as they can be written: columns and rows, and a new board for every
// jump. It shares nothing with the real generator, not even the variants' data.

const flying = { backward: true, flies: true };
export const SLOW_RULES = [
  ['american', {}, {}],
  ['brazilian', {}, { ...flying, mostPieces: true }],
  ['russian', {}, { ...flying, crownsAtOnce: true }],
  ['pool', {}, flying],
  ['spanish', {}, { flies: true, mostPieces: true, mostKings: true }],
  ['international', {}, { ...flying, mostPieces: true }],
  ['thai', {}, { flies: true, landsJustBehind: true, removesAtOnce: true }],
  ['filipino', {}, { ...flying, mostPieces: true }],
  ['filipino', { flyingKings: false }, { backward: true, mostPieces: true }],
  ['filipino', { menCaptureBackward: false }, { flies: true, mostPieces: true }],
  ['filipino', { menCaptureBackward: false, flyingKings: false }, { mostPieces: true }],
];

const DIAGONALS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * Every step and every route of a whole capture, legal or not, as `{ squares, taken, king, legal }`.
 * `king` is whether the piece is one afterwards.
 */
export function slowMoves(rules, board, pieces, turn) {
  const byName = new Map(board.squares.map((square) => [square.name, square]));
  const byPlace = new Map(board.squares.map(({ name, column, row }) => [`${column},${row}`, name]));
  const start = Object.fromEntries(pieces.map((piece) => [piece.square, piece]));
  const forward = turn === board.nearSide ? 1 : -1;
  const isFarRow = (name) => byName.get(name).row === (forward > 0 ? board.rows - 1 : 0);

  function ray(name, [across, along]) {
    const { column, row } = byName.get(name);
    const next = byPlace.get(`${column + across},${row + along}`);
    return next ? [next, ...ray(next, [across, along])] : [];
  }
  function emptyRun(cells, names) {
    const stop = names.findIndex((name) => cells[name]);
    return stop < 0 ? names : names.slice(0, stop);
  }

  function goOn(cells, squares, taken, king) {
    const flies = king && rules.flies;
    return DIAGONALS.filter(([, along]) => king || rules.backward || along === forward).flatMap(
      (diagonal) => {
        const line = ray(squares.at(-1), diagonal);
        const [victim, ...behind] = line.slice(flies ? emptyRun(cells, line).length : 0);
        if (!cells[victim] || cells[victim].side === turn || taken.includes(victim)) return [];
        const landings = emptyRun(cells, behind).slice(
          0,
          flies && !rules.landsJustBehind ? Infinity : 1,
        );
        const after = rules.removesAtOnce ? { ...cells, [victim]: undefined } : cells;
        const jumps = landings.map((landing) => ({
          squares: [...squares, landing],
          taken: [...taken, victim],
          king: king || Boolean(rules.crownsAtOnce && isFarRow(landing)),
        }));
        const longer = jumps.flatMap((jump) => goOn(after, jump.squares, jump.taken, jump.king));
        return longer.length > 0 ? longer : jumps;
      },
    );
  }

  const own = pieces.filter(({ side }) => side === turn);
  const captures = own.flatMap(({ square, kind }) =>
    goOn({ ...start, [square]: undefined }, [square], [], kind === 'king'),
  );
  const steps = own.flatMap(({ square, kind }) => {
    const king = kind === 'king';
    return DIAGONALS.filter(([, along]) => king || along === forward)
      .flatMap((diagonal) =>
        emptyRun(start, ray(square, diagonal)).slice(0, king && rules.flies ? Infinity : 1),
      )
      .map((to) => ({ squares: [square, to], taken: [], king }));
  });

  const keepBest = (moves, worth) => {
    const best = Math.max(...moves.map(worth));
    return moves.filter((move) => worth(move) === best);
  };
  let legal = captures.length > 0 ? captures : steps;
  if (rules.mostPieces) legal = keepBest(legal, ({ taken }) => taken.length);
  if (rules.mostKings)
    legal = keepBest(
      legal,
      ({ taken }) => taken.filter((name) => start[name].kind === 'king').length,
    );
  return [...captures, ...steps].map((move) => ({
    ...move,
    king: move.king || isFarRow(move.squares.at(-1)),
    legal: legal.includes(move),
  }));
}
