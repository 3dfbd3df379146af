import type { Game, Invite, VariantInfo } from '@crownhead/contracts';

export type Clock = Game['timeControl'];
export type Options = Game['options'];
export type SideChoice = Invite['side'];

export const MINUTE = 60_000;
export const SECOND = 1_000;

/** The server's default, and the only clock of a ranked game. */
export const USUAL_CLOCK: Clock = {
  kind: 'byoyomi',
  mainMs: 5 * MINUTE,
  periods: 3,
  periodMs: 30 * SECOND,
};

/** Few, since each clock has a queue of its own. */
export const POOL_CLOCKS = {
  usual: USUAL_CLOCK,
  fast: { kind: 'fischer', mainMs: 3 * MINUTE, incrementMs: 2 * SECOND },
  slow: { kind: 'fischer', mainMs: 10 * MINUTE, incrementMs: 5 * SECOND },
} as const satisfies Record<string, Clock>;

const HOME_GAMES: Record<string, string> = { en: 'american', pt: 'brazilian', vi: 'co-toan' };

/** The game that was chosen last, or else the language's own, among those that are offered. */
export const openingVariant = (offered: VariantInfo[], chosen: string, language: string) =>
  [chosen, HOME_GAMES[language]]
    .map((wanted) => offered.find(({ id }) => id === wanted))
    .find(Boolean) ?? offered[0];
