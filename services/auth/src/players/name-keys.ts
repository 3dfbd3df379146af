import type { Prisma } from '@crownhead/db';

/** Compatibility forms can make a nickname many times longer. These keep its keys few and short. */
const KEY_LENGTH = 60;
const MOST_KEYS = 20;

/** Letters that Unicode does not split into a plain letter and a mark. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
};

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();

const shortened = (text: string): string => Array.from(text).slice(0, KEY_LENGTH).join('');

/** A query finds the nicknames that have a key which starts with this. */
export const prefixOf = (query: string): string => shortened(fold(query));

/** A Vietnamese given name comes last, so every word starts a key. */
export function keysOf(nickname: string): string[] {
  const name = fold(nickname);
  const starts = Array.from(
    name.matchAll(/^.|(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu),
    ({ index }) => index,
  );
  return [...new Set(starts.slice(0, MOST_KEYS).map((start) => shortened(name.slice(start))))];
}

export async function replaceNameKeys(
  tx: Prisma.TransactionClient,
  { id: playerId, nickname }: { id: string; nickname: string },
): Promise<void> {
  await tx.nameKey.deleteMany({ where: { playerId } });
  const data = keysOf(nickname).map((key) => ({ playerId, key: Buffer.from(key) }));
  await tx.nameKey.createMany({ data });
}
