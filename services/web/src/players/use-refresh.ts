import { useEffect, useState } from 'preact/hooks';
import type { Reading } from '../api/use-answer.js';

function useIsVisible(): boolean {
  const [isVisible, setIsVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = () => setIsVisible(!document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return isVisible;
}

/** Asks again this long after each answer, so a slow server is never asked twice at once. */
export function useRefresh(reading: Reading<unknown> & { reload(): void }, afterMs: number): void {
  const isVisible = useIsVisible();
  const answer = reading.value ?? reading.error;
  useEffect(() => {
    if (!answer || !isVisible) return;
    const timer = setTimeout(() => reading.reload(), afterMs);
    return () => clearTimeout(timer);
  }, [answer, isVisible]);
}
