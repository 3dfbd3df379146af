import { hash } from 'node:crypto';

/** Choices that depend only on the keys and on what is asked, so no race can change them. */
export function chanceOf(...keys) {
  const below = (what, bound) =>
    hash('sha1', JSON.stringify([keys, what]), 'buffer').readUInt32BE() % bound;
  return {
    between: (what, least, most) => least + below(what, most - least + 1),
    oneOf: (what, choices) => choices[below(what, choices.length)],
    shuffled: (what, items) =>
      items
        .map((item, index) => ({ item, rank: below([what, index], 2 ** 32) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
