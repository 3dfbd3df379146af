import { useEffect, useState } from 'preact/hooks';

export interface Reading<Value> {
  /** Undefined until the answer to the present question has come. */
  readonly value?: Value;
  readonly error?: unknown;
}

/** Asks whenever one of `inputs` changes. `reload` asks again, and keeps the old answer meanwhile. */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
  inputs: readonly unknown[],
): Reading<Value> & { reload(): void } {
  const question = JSON.stringify(inputs);
  const [answer, setAnswer] = useState<Reading<Value> & { question?: string }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ question, value }),
      (error: unknown) => isWanted && setAnswer({ question, error }),
    );
    return () => void (isWanted = false);
  }, [question, reloads]);
  const reload = () => setReloads((count) => count + 1);
  return answer.question === question ? { ...answer, reload } : { reload };
}
