import { useEffect } from 'preact/hooks';
import type { Reading } from '../../api/use-answer.js';

/** Asks again this long after each answer or failure, so requests never pile up. */
export function usePolling(
  { value, error, reload }: Reading<unknown> & { reload(): void },
  everyMs: number,
  isWanted = true,
): void {
  useEffect(() => {
    if (!isWanted || (value === undefined && !error)) return;
    const timer = setTimeout(reload, everyMs);
    return () => clearTimeout(timer);
  }, [value, error, isWanted]);
}
