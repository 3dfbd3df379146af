import { History } from '../history.js';
import type { GameOptions, Variant } from '../variant.js';
import { EndingLimits } from './ending-limits.js';
import { readFen } from './fen.js';
import { Generator } from './generator.js';
import { LegalMoves } from './legal-moves.js';
import { defaultOptionsOf, rulesWith, settleOptions } from './options.js';
import { Placement } from './placement.js';
import { type DraughtsGame, DraughtsPosition } from './position.js';
import type { DraughtsRules } from './rules.js';

function createGame(rules: DraughtsRules): DraughtsGame {
  const generator = new Generator(rules);
  const moves = new LegalMoves(rules, generator);
  return { rules, generator, moves, endings: new EndingLimits(rules) };
}

export function draughtsVariant(rules: DraughtsRules): Variant {
  const opening = readFen(rules, rules.startFen);
  if (!(opening instanceof Placement))
    throw new Error(`${rules.id} has a bad start FEN: ${opening.message}`);

  const games = new Map<string, DraughtsGame>();
  function positionOf(placement: Placement, options: GameOptions): DraughtsPosition {
    const chosen = rulesWith(rules, options);
    const key = `${chosen.kings} ${chosen.menCaptureBackward}`;
    const game = games.get(key) ?? createGame(chosen);
    games.set(key, game);
    return new DraughtsPosition(game, new History(placement));
  }

  return {
    id: rules.id,
    name: rules.name,
    family: 'draughts',
    rulesVersion: rules.rulesVersion,
    pdnGameType: rules.pdnGameType,
    credit: null,
    motto: null,
    colours: rules.colours,
    board: rules.grid.board,
    defaultOptions: defaultOptionsOf(rules),
    settleOptions: (options) => settleOptions(rules, options),
    start: (options) => positionOf(opening, options),
    fromFen(fen, options) {
      const placement = readFen(rules, fen);
      return placement instanceof Placement
        ? { ok: true, position: positionOf(placement, options) }
        : placement;
    },
  };
}
