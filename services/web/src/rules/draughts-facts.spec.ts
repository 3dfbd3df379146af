import { findVariant, variants } from '@crownhead/rules';
import { CO_TOAN } from './co-toan-facts.js';
import { diagramNamesOf, draughtsDiagram, isMirrored, squareFor } from './draughts-diagrams.js';
import { DRAUGHTS_FACTS, LONGEST_GAME_MOVES } from './draughts-facts.js';

function positionOf(variant, pieces, options = {}) {
  const letter = (side) => variant.colours[side][0].toUpperCase();
  const list = (side) =>
    letter(side) +
    pieces
      .filter((piece) => piece.side === side)
      .map(({ kind, square }) => (kind === 'king' ? 'K' : '') + square);
  const read = variant.fromFen(`${letter('first')}:${list('first')}:${list('second')}`, options);
  expect(read).toMatchObject({ ok: true });
  return read.position;
}

function sketched(variant, first, second, options) {
  const pieces = Object.entries({ first, second }).flatMap(([side, list]) =>
    list.split(' ').map((piece) => ({
      side,
      square: squareFor(variant.board, piece.slice(-2)),
      kind: piece[0] === 'K' ? 'king' : 'man',
    })),
  );
  return positionOf(variant, pieces, options);
}

const playEach = (position) => position.legalMoves().map((move) => position.play(move));
const takenCounts = (position) => playEach(position).map(({ captured }) => captured?.length ?? 0);
const hasKing = ({ position }) =>
  position.pieces().some(({ side, kind }) => side === 'first' && kind === 'king');

/** What the rules do in positions that tell the possible values of each fact apart. */
function observedFacts(variant, options) {
  const at = (first, second) => sketched(variant, first, second, options);
  const kingLandings = takenCounts(at('Ka1', 'd4')).filter(Boolean).length;
  const farRowTakes = (second) => takenCounts(at('b6', second))[0];
  return {
    menCapture: takenCounts(at('e5', 'd4')).includes(1) ? 'bothWays' : 'forward',
    kings: { 0: 'short', 1: 'justBehind', 4: 'flying' }[kingLandings],
    choice: takenCounts(at('a3 e1', 'b4 f2 f4')).includes(1)
      ? 'free'
      : { 1: 'mostThenKings', 2: 'most' }[at('a3 e3', 'b4 Kf4').legalMoves().length],
    farRow: farRowTakes('c7 f6') === 2 ? 'asKing' : farRowTakes('c7 e7') === 2 ? 'asMan' : 'stops',
    takenLeave: takenCounts(at('Kd4', 'c3 e5')).includes(2) ? 'atOnce' : 'atEnd',
  };
}

test('every game has a page', () =>
  expect([...Object.keys(DRAUGHTS_FACTS), CO_TOAN]).toEqual(variants.map(({ id }) => id)));

/** Endgames, each with the kinds of limit whose words describe it. a1-h8 is the long diagonal. */
const ENDGAMES = [
  ['Kc1', 'Kh6', ['oneOrTwo']],
  ['Kc1', 'Kb8 a7', ['oneOrTwo']],
  ['Kc1', 'Kb8 a7 c7', ['three', 'fourOrFivePieces']],
  ['Ka1', 'Kb8 a7 c7', ['three', 'threeFromDiagonal', 'fourOrFivePieces']],
  ['Kc1', 'Kb8 Kd8 Kf8', ['three', 'threeKings', 'threeOrMoreKings', 'fourOrFivePieces']],
  [
    'Kc1',
    'Kb8 Kd8 Kh8',
    ['three', 'threeKings', 'threeKingsOnDiagonal', 'threeOrMoreKings', 'fourOrFivePieces'],
  ],
  ['Kc1', 'Kb8 Kd8 Kf8 Kh8', ['threeOrMoreKings', 'fourOrFivePieces']],
  ['Kc1 e1', 'Kb8 a7', ['fourOrFivePieces']],
  ['Kc1 e1', 'Kb8 a7 c7', ['fourOrFivePieces']],
  ['Kc1 e1 g1', 'Kb8 a7 c7', ['sixOrSevenPieces']],
  ['Kc1 e1 g1', 'Kb8 a7 c7 e7', ['sixOrSevenPieces']],
  ['Kc1 e1 g1 h2', 'Kb8 a7 c7 e7', []],
  ['Kc1', 'a7 c7', []],
];

describe.each(Object.entries(DRAUGHTS_FACTS))('%s', (id, facts) => {
  const variant = findVariant(id);

  test('its men and kings do as the page says', () =>
    expect(facts).toMatchObject(observedFacts(variant)));

  test('its board is seen from the first side, and mirrored only in Spanish and Filipino', () => {
    expect(variant.board.nearSide).toBe('first');
    expect(isMirrored(variant.board)).toBe(['spanish', 'filipino'].includes(id));
  });

  test.each(Object.values(diagramNamesOf(facts)))('%s marks just the legal landings', (name) => {
    const { pieces, marks } = draughtsDiagram(variant.board, name);
    const moves = positionOf(variant, pieces).legalMoves();
    const landings = new Set(moves.flatMap((move) => move.split('x').slice(1)));
    expect([...landings].sort()).toEqual(marks.toSorted());
  });

  test('the man in the far row’s diagram is crowned, unless it goes on as a man', () => {
    const { pieces } = draughtsDiagram(variant.board, diagramNamesOf(facts).farRow);
    const crowned = new Set(playEach(positionOf(variant, pieces)).map(hasKing));
    expect([...crowned]).toEqual([facts.farRow !== 'asMan']);
  });

  test('its limit on quiet moves is as stated', () =>
    expect(variant.start({}).drawCounter()).toEqual({
      rule: 'quiet_plies',
      pliesLeft: 2 * facts.quiet.moves,
    }));

  test.each(ENDGAMES)('%s against %s has the nearest limit that is stated', (one, other, kinds) => {
    const limits = [facts.quiet, ...facts.endings.filter((e) => kinds.includes(e.material))];
    expect(sketched(variant, one, other).drawCounter().pliesLeft).toBe(
      2 * Math.min(...limits.map(({ moves }) => moves)),
    );
  });
});

test('Filipino’s options change what the page says that they do', () =>
  expect(
    observedFacts(findVariant('filipino'), { menCaptureBackward: false, flyingKings: false }),
  ).toMatchObject({ menCapture: 'forward', farRow: 'stops', kings: 'short', choice: 'most' }));

/**
 * Searches for a game without captures or repetition that ends by this rule, and gives its length.
 * Kings move until the quiet limit is near, and then a man does, to put it off.
 */
function pliesUntil(reason, position) {
  if (position.outcome) return position.outcome.reason === reason ? position.ply : undefined;
  const { rule, pliesLeft } = position.drawCounter();
  const needsMan = rule === 'quiet_plies' && pliesLeft <= 2;
  const kings = position.pieces().filter(({ kind }) => kind === 'king');
  for (const move of position.legalMoves()) {
    const isByKing = kings.some(({ square }) => move.startsWith(`${square}-`));
    if (move.includes('x') || isByKing === needsMan) continue;
    const next = position.play(move).position;
    const plies = next.mustCapture().length === 0 && pliesUntil(reason, next);
    if (plies) return plies;
  }
}

test('the Russian limits that outlast the quiet one are as stated', () => {
  const russian = findVariant('russian');
  const stated = (material) =>
    2 * DRAUGHTS_FACTS.russian.endings.find((ending) => ending.material === material).moves;
  expect(pliesUntil('ending_limit', sketched(russian, 'Kc1 g1', 'Kf8 b8'))).toBe(
    stated('fourOrFivePieces'),
  );
  expect(pliesUntil('ending_limit', sketched(russian, 'Kc1 e1 g1', 'Kf8 d8 b8'))).toBe(
    stated('sixOrSevenPieces'),
  );
});

test('the longest game is as stated', () => {
  const position = sketched(findVariant('american'), 'Kc1 Ka1 Ke1 g1', 'Kf8 Kh8 Kd8 b8');
  expect(pliesUntil('ply_limit', position)).toBe(2 * LONGEST_GAME_MOVES);
});
