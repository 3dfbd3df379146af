import type { GameOptions, Invalid, MoveRefusal } from './variant.js';

export const illegalMove = (message: string): MoveRefusal => ({
  ok: false,
  code: 'illegal_move',
  message,
});

export const GAME_OVER = illegalMove('the game is over');

export const invalidFen = (message: string): Invalid => ({
  ok: false,
  code: 'invalid_fen',
  message,
});

export const invalidOptions = (message: string): Invalid => ({
  ok: false,
  code: 'invalid_options',
  message,
});

const MAX_QUOTED_LENGTH = 24;

/** A user's text, made short and printable for a message. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);

/** A variant's defaults name every option that it takes. */
export function refuseUnknownOption(
  variantName: string,
  options: GameOptions,
  defaults: GameOptions,
): Invalid | undefined {
  const unknown = Object.entries(options).find(
    ([name, value]) => value !== undefined && !Object.hasOwn(defaults, name),
  );
  return unknown && invalidOptions(`${variantName} has no option ${quote(unknown[0])}`);
}
