import { randomInt } from 'node:crypto';
import { accept, type Answer, type GameSetup, refuse } from '@crownhead/contracts';
import type { GameOptions, Side } from '@crownhead/rules';
import { offeredVariants, type Settings } from '@crownhead/service';

export type Seat = GameSetup['players'][Side];

export const personSeat = (id: string): Seat => ({ id, computer: null });

export const computerSeat = (level: NonNullable<Seat['computer']>): Seat => ({
  id: `computer-${level}`,
  computer: level,
});

/** Checks that a variant is offered and takes these options, and fills in their defaults. */
export function settleRules(
  settings: Settings,
  wanted: { variant: string; options?: GameOptions },
): Answer<Pick<GameSetup, 'variant' | 'options'>> {
  const offered = offeredVariants(settings);
  const variant = offered.find(({ id }) => id === wanted.variant);
  if (!variant)
    return refuse('unknown_variant', `The variants are ${offered.map(({ id }) => id).join(', ')}.`);
  const settled = variant.settleOptions(wanted.options ?? {});
  if (!settled.ok) return refuse('invalid_options', settled.message);
  return accept({ variant: variant.id, options: { ...settled.options } });
}

export function seat(chooser: Seat, choice: Side | 'random', other: Seat): GameSetup['players'] {
  const choosersFirst = choice === 'random' ? randomInt(2) === 0 : choice === 'first';
  return choosersFirst ? { first: chooser, second: other } : { first: other, second: chooser };
}
