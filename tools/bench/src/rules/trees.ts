export interface KnownCount {
  readonly depth: number;
  readonly leaves: number;
}

export interface Tree {
  readonly name: string;
  readonly variant: string;
  /** The opening position if absent. */
  readonly fen?: string;
  readonly timed: KnownCount;
  readonly deepest: KnownCount;
}

/**
 * The draughts counts are Rein Halbersma's (rhalbersma/dctl), and Filipino's are Brazilian's by
 * symmetry. Cờ toán's is our own.
 */
export const TREES: readonly Tree[] = [
  {
    name: 'american',
    variant: 'american',
    timed: { depth: 10, leaves: 18_391_564 },
    deepest: { depth: 13, leaves: 1_766_564_893 },
  },
  {
    name: 'brazilian',
    variant: 'brazilian',
    timed: { depth: 10, leaves: 21_560_022 },
    deepest: { depth: 13, leaves: 2_481_546_396 },
  },
  {
    name: 'russian',
    variant: 'russian',
    timed: { depth: 10, leaves: 22_444_032 },
    deepest: { depth: 13, leaves: 2_673_979_569 },
  },
  {
    name: 'pool',
    variant: 'pool',
    timed: { depth: 10, leaves: 22_435_955 },
    deepest: { depth: 13, leaves: 2_668_385_616 },
  },
  {
    name: 'spanish',
    variant: 'spanish',
    timed: { depth: 10, leaves: 17_743_464 },
    deepest: { depth: 13, leaves: 1_637_958_247 },
  },
  {
    name: 'thai',
    variant: 'thai',
    timed: { depth: 9, leaves: 114_530_830 },
    deepest: { depth: 11, leaves: 6_304_986_761 },
  },
  {
    name: 'international',
    variant: 'international',
    timed: { depth: 9, leaves: 41_022_423 },
    deepest: { depth: 11, leaves: 1_665_861_398 },
  },
  {
    name: 'international, Woldouby',
    variant: 'international',
    fen: 'W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38',
    timed: { depth: 14, leaves: 58_360_286 },
    deepest: { depth: 15, leaves: 346_184_885 },
  },
  {
    name: 'international, crowning race',
    variant: 'international',
    fen: 'W:W6,7,8,9,10:B41,42,43,44,45',
    timed: { depth: 7, leaves: 11_448_262 },
    deepest: { depth: 9, leaves: 1_799_526_674 },
  },
  {
    name: 'filipino',
    variant: 'filipino',
    timed: { depth: 10, leaves: 21_560_022 },
    deepest: { depth: 13, leaves: 2_481_546_396 },
  },
  {
    name: 'co-toan',
    variant: 'co-toan',
    timed: { depth: 3, leaves: 701_466 },
    deepest: { depth: 3, leaves: 701_466 },
  },
];
