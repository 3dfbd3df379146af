/** A code as words: `platform_fault` is "Platform fault", and `GameVoided` "Game voided". */
export function wordsOf(code: string): string {
  const words = code.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

// The server explains a game in UTC, so the console's times are in UTC too.
export const utcMinute = (instant: string): string => instant.slice(0, 16).replace('T', ' ');
export const utcTimeOfDay = (instant: string): string => instant.slice(11, -1);

export const secondsText = (ms: number): string =>
  `${(ms / 1_000).toLocaleString('en', { maximumFractionDigits: 3 })} s`;

/** Such as 4:05.3. It is rounded down, so it never shows time that a player did not have. */
export function clockText(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** The game's id in a pasted id, link or message. */
export const gameIdIn = (text: string): string | undefined =>
  /(?<![\w-])g\d{1,4}-[0-9A-Za-z]{16}(?![\w-])/.exec(text)?.[0];
