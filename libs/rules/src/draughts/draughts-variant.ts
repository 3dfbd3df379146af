import { History } from '../history.js';
import { refuseUnknownOption } from '../refusals.js';
import type { Variant } from '../variant.js';
import { readFen } from './fen.js';
import { Generator } from './generator.js';
import { LegalMoves } from './legal-moves.js';
import { Placement } from './placement.js';
import { DraughtsPosition } from './position.js';
import type { DraughtsRules } from './rules.js';

export function draughtsVariant(rules: DraughtsRules): Variant {
  const generator = new Generator(rules);
  const game = { rules, generator, moves: new LegalMoves(rules, generator) };

  function fromFen(fen: string): ReturnType<Variant['fromFen']> {
    const placement = readFen(rules, fen);
    return placement instanceof Placement
      ? { ok: true, position: new DraughtsPosition(game, new History(placement)) }
      : placement;
  }

  const opening = fromFen(rules.startFen);
  if (!opening.ok) throw new Error(`${rules.id} has a bad start FEN: ${opening.message}`);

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
    defaultOptions: {},
    settleOptions: (options) =>
      refuseUnknownOption(rules.name, options, {}) ?? { ok: true, options: {} },
    start: () => opening.position,
    fromFen,
  };
}
