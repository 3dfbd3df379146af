import { History } from '../history.js';
import { invalidOptions, refuseUnknownOption } from '../refusals.js';
import type { GameOptions, Variant } from '../variant.js';
import { board, COLOURS } from './board.js';
import { readFen, type Setup } from './fen.js';
import { CoToanPosition } from './position.js';

const NAME = 'Cờ toán Việt Nam';
const POINTS_TARGETS = [10, 15, 20, null];
const DEFAULT_OPTIONS = { pointsToWin: 15 };
const START_FEN =
  'R:R0e2,1a1,2b1,3c1,4d1,5e1,6f1,7g1,8h1,9i1:B0e10,1i11,2h11,3g11,4f11,5e11,6d11,7c11,8b11,9a11:0-0';

const targetOf = ({ pointsToWin = DEFAULT_OPTIONS.pointsToWin }: GameOptions) => pointsToWin;

const opening = readFen(START_FEN, null);
if (!opening.ok) throw new Error(`co-toan has a bad start FEN: ${opening.message}`);

const positionOf = ({ turn, placement, score }: Setup, options: GameOptions) =>
  new CoToanPosition(turn, new History(placement), score, targetOf(options));

export const coToan: Variant = {
  id: 'co-toan',
  name: NAME,
  family: 'co-toan',
  rulesVersion: 1,
  pdnGameType: null,
  credit: 'Invented by Vũ Văn Bảy of Bắc Ninh, Việt Nam',
  motto: 'THÂN THIỆN – TRÍ TUỆ – SÁNG TẠO',
  colours: COLOURS,
  board,
  defaultOptions: DEFAULT_OPTIONS,

  settleOptions(options) {
    const unknown = refuseUnknownOption(NAME, options, DEFAULT_OPTIONS);
    if (unknown) return unknown;
    const pointsToWin = targetOf(options);
    return POINTS_TARGETS.includes(pointsToWin)
      ? { ok: true, options: { pointsToWin } }
      : invalidOptions('pointsToWin is 10, 15 or 20, or null for no target');
  },

  start: (options) => positionOf(opening, options),

  fromFen(fen, options) {
    const setup = readFen(fen, targetOf(options));
    return setup.ok ? { ok: true, position: positionOf(setup, options) } : setup;
  },
};
