import { invalidOptions, refuseUnknownOption } from '../refusals.js';
import type { GameOptions, Variant } from '../variant.js';
import type { DraughtsRules } from './rules.js';

export const defaultOptionsOf = (rules: DraughtsRules): GameOptions =>
  rules.hasRegionalOptions
    ? { menCaptureBackward: rules.menCaptureBackward, flyingKings: rules.kings !== 'short' }
    : {};

/** The rules that a game with these options is played by. */
export function rulesWith(rules: DraughtsRules, options: GameOptions): DraughtsRules {
  if (!rules.hasRegionalOptions) return rules;
  const { menCaptureBackward = rules.menCaptureBackward, flyingKings = rules.kings !== 'short' } =
    options;
  return { ...rules, menCaptureBackward, kings: flyingKings ? 'flying' : 'short' };
}

export function settleOptions(
  rules: DraughtsRules,
  options: GameOptions,
): ReturnType<Variant['settleOptions']> {
  const unknown = refuseUnknownOption(rules.name, options, defaultOptionsOf(rules));
  if (unknown) return unknown;
  const wrong = Object.entries(options).find(
    ([, value]) => value !== undefined && typeof value !== 'boolean',
  );
  return wrong
    ? invalidOptions(`${wrong[0]} is true or false`)
    : { ok: true, options: defaultOptionsOf(rulesWith(rules, options)) };
}
