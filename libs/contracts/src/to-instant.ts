const MINUTE = 60_000;
const MINUTES_KEPT = 256;
/** Such as `2030-01-01T09:41:`. Each move needs two instants, and `toISOString` is slow. */
const minuteTexts = new Map<number, string>();

export function toInstant(epochMs: number): string {
  const minute = Math.floor(epochMs / MINUTE);
  let text = minuteTexts.get(minute);
  if (text === undefined) {
    if (minuteTexts.size === MINUTES_KEPT) minuteTexts.clear();
    minuteTexts.set(minute, (text = new Date(epochMs).toISOString().slice(0, -'00.000Z'.length)));
  }
  const digits = String(100_000 + epochMs - minute * MINUTE);
  return `${text}${digits.slice(1, 3)}.${digits.slice(3, 6)}Z`;
}
