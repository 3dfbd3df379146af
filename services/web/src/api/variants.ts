import type { VariantInfo } from '@crownhead/contracts';
import { client } from './client.js';
import { type Reading, useAnswer } from './use-answer.js';

let known: VariantInfo[] | undefined;

/** The games that this server offers, with their boards. They are asked for once. */
export function useVariants(): Reading<VariantInfo[]> {
  const reading = useAnswer(async () => (known ??= (await client.listVariants()).items), []);
  return known ? { value: known } : reading;
}
