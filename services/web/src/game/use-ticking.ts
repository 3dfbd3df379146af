import { useEffect, useState } from 'preact/hooks';

/** Short enough for every tenth of a second to show. */
const TICK_MS = 50;

/**
 * Gives `read` of the present `performance.now()`, which no setting of the device's clock moves.
 * While `isRunning`, the calling component alone is drawn again whenever that reading changes.
 */
export function useTicking<Value>(read: (now: number) => Value, isRunning: boolean): Value {
  const [, redraw] = useState(0);
  const value = read(performance.now());
  useEffect(() => {
    if (!isRunning) return;
    const shown = JSON.stringify(value);
    const timer = setInterval(() => {
      const now = performance.now();
      if (JSON.stringify(read(now)) !== shown) redraw(now);
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  return value;
}
