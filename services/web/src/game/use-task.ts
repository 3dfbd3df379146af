import { useEffect, useState } from 'preact/hooks';

/** Runs lasting work until one of `inputs` changes or the page is left. Gives its error, if any. */
export function useTask(
  work: (signal: AbortSignal) => Promise<void>,
  inputs: readonly unknown[],
): unknown {
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    const task = new AbortController();
    setError(undefined);
    work(task.signal).catch((failure: unknown) => task.signal.aborted || setError(failure));
    return () => task.abort();
  }, inputs);
  return error;
}

export const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));
