import { copyFileSync, statSync, truncateSync } from 'node:fs';

export const LARGEST_LOG_BYTES = 20_000_000;

/**
 * Moves a log that has grown too large to `<log>.1`. A child holds its log open, and must be able to
 * write when its launcher is dead, so the file is copied and emptied, and not renamed.
 */
export function rotateIfLarge(log: string): void {
  try {
    if (statSync(log).size < LARGEST_LOG_BYTES) return;
    try {
      copyFileSync(log, `${log}.1`);
    } finally {
      // Even if the disk has no room for the copy.
      truncateSync(log);
    }
  } catch {
    // A log that has been deleted, or cannot be copied, must not end the launcher.
  }
}
