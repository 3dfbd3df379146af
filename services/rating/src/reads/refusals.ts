import { refuse, type Refused } from '@crownhead/contracts';
import { variants } from '@crownhead/rules';

export const unknownVariant = (): Refused =>
  refuse('unknown_variant', `The variants are ${variants.map(({ id }) => id).join(', ')}.`);

export const strangeCursor = (): Refused =>
  refuse('invalid_request', 'cursor: it is not from this list');
