import type { Side, Variant } from '@crownhead/rules';

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** In a game with neither colour, such as Cờ toán, the first mover stands under White. */
export const nameTagsOf = (firstColour: string): Record<Side, string> =>
  firstColour === 'black'
    ? { first: 'Black', second: 'White' }
    : { first: 'White', second: 'Black' };

/** The value of an option's tag where the option is null. */
export const NO_VALUE = 'none';

const FIELD_TAGS = ['white', 'black', 'p1', 'p2', 'result', 'gametype', 'variant', 'fen', 'setup'];

/** Whether a field of a `GameRecord` stands for this tag. */
export function isFieldTag(variant: Variant, name: string): boolean {
  const key = name.toLowerCase();
  return (
    FIELD_TAGS.includes(key) ||
    Object.keys(variant.defaultOptions).some((option) => option.toLowerCase() === key)
  );
}
