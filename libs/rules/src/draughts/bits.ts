// A set of squares is 64 bits in two 32-bit words, `lo` and `hi`, since a BigInt would allocate.
// These are not arrow functions: bundling puts those in a `var`, which V8 checks at every call.

// A global is very slow to reach from a `vm` context, such as a test's.
const { clz32, imul } = Math;

// These avoid branches: which word a square is in cannot be predicted.
export function loBit(square: number): number {
  return (1 << square) & ((square - 32) >> 31);
}

export function hiBit(square: number): number {
  return (1 << square) & ((31 - square) >> 31);
}

/** 1 or 0. A square one step below 0 wraps to the top of `hi`, which no board reaches. */
export function bitAt(lo: number, hi: number, square: number): number {
  return ((lo ^ ((lo ^ hi) & ((square << 26) >> 31))) >>> square) & 1;
}

export function has(lo: number, hi: number, square: number): boolean {
  return bitAt(lo, hi, square) !== 0;
}

/** The low word of a set moved down by `shift`. Its high word is `hi >>> shift`. */
export function downLo(lo: number, hi: number, shift: number): number {
  return (lo >>> shift) | (hi << (32 - shift));
}

/** The high word of a set moved up by `shift`. Its low word is `lo << shift`. */
export function upHi(lo: number, hi: number, shift: number): number {
  return (hi << shift) | (lo >>> (32 - shift));
}

export function lowestBit(word: number): number {
  return 31 - clz32(word & -word);
}

function countByNibble(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

function countByByte(nibbles: number): number {
  return (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
}

export function countSquares(lo: number, hi: number): number {
  const nibbles = (countByNibble(lo) + countByNibble(hi)) | 0;
  return imul(countByByte(nibbles), 0x01010101) >>> 24;
}

/** The sizes of two sets, added. */
export function countSquaresOfTwo(
  lo: number,
  hi: number,
  otherLo: number,
  otherHi: number,
): number {
  const one = (countByNibble(lo) + countByNibble(hi)) | 0;
  const other = (countByNibble(otherLo) + countByNibble(otherHi)) | 0;
  return imul(countByByte(one) + countByByte(other), 0x01010101) >>> 24;
}

export function listSquares(lo: number, hi: number): number[] {
  const squares: number[] = [];
  for (let word = lo; word !== 0; word &= word - 1) squares.push(lowestBit(word));
  for (let word = hi; word !== 0; word &= word - 1) squares.push(32 + lowestBit(word));
  return squares;
}
