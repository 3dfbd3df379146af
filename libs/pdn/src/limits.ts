/** What one game may hold. Lengths are in UTF-16 code units. A file may hold any number of games. */
export const PDN_LIMITS = {
  gameLength: 2_000_000,
  commentLength: 100_000,
  /** A tag's value as it is written, escapes included. */
  tagLength: 4_000,
  tags: 200,
  /** Of the main line. */
  plies: 5_000,
  variationDepth: 100,
  /** Readings tried for the captures that are written by their ends alone. */
  readings: 64,
} as const;
