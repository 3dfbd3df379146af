import { findVariant, variants } from '@crownhead/rules';
import { chooseMove, type Level, LEVELS } from '@crownhead/search';
import { type MatchResult, type Player, playMatch } from './match.js';
import { drawOpenings } from './openings.js';
import { rapidDraughtsPlayer } from './rapid-draughts.js';

export const PEER = 'rapid-draughts';
export const STRENGTH_PARTS = [PEER, ...variants.map(({ id }) => id)];

const PEER_TARGET = 0.9;
const LEVEL_TARGET = 0.75;
/** A position of Cờ toán takes several times as long to search, and its games are shorter. */
export const CO_TOAN_TIME_FACTOR = 3;

export interface StrengthOptions {
  readonly only: readonly string[];
  readonly openings: number;
  readonly movetime: number;
  readonly jobs: number;
}

export interface Pairing {
  readonly variant: string;
  readonly favourite: Level;
  readonly underdog: Level | typeof PEER;
  readonly openings: number;
  readonly movetimeMs: number;
  /** The least share of the points that the favourite should score. */
  readonly target: number;
}

export function pairingsFor({ only, openings, movetime }: StrengthOptions): Pairing[] {
  const againstPeer: Pairing = {
    variant: 'american',
    favourite: 'hard',
    underdog: PEER,
    openings,
    movetimeMs: movetime,
    target: PEER_TARGET,
  };
  const betweenLevels = variants
    .filter(({ id }) => only.includes(id))
    .flatMap(({ id, family }) =>
      LEVELS.slice(1).map((favourite, below) => ({
        variant: id,
        favourite,
        underdog: LEVELS[below]!,
        openings,
        movetimeMs: family === 'co-toan' ? CO_TOAN_TIME_FACTOR * movetime : movetime,
        target: LEVEL_TARGET,
      })),
    );
  return [...(only.includes(PEER) ? [againstPeer] : []), ...betweenLevels];
}

export function playPairing(pairing: Pairing): Promise<MatchResult> {
  const { variant, favourite, underdog, openings, movetimeMs } = pairing;
  const now = () => performance.now();
  const playerOf = (level: Pairing['underdog']): Player =>
    level === PEER
      ? rapidDraughtsPlayer(movetimeMs)
      : (position) => chooseMove(position, { level, movetimeMs, now, random: Math.random });
  return playMatch(
    drawOpenings(findVariant(variant)!, openings),
    playerOf(favourite),
    playerOf(underdog),
  );
}
