/** What the work gives, or undefined once `ms` have passed. The work goes on, unless it heeds the signal. */
export async function within<Value>(
  ms: number,
  work: (overdue: AbortSignal) => Promise<Value> | Value,
): Promise<Value | undefined> {
  const overdue = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => {
      overdue.abort();
      resolve(undefined);
    }, ms);
  });
  try {
    return await Promise.race([work(overdue.signal), timeUp]);
  } finally {
    clearTimeout(timer);
  }
}

/** Lets all who ask meanwhile share one call, so that calls to a server that hangs do not pile up. */
export function oneAtATime<Value>(ask: () => Promise<Value> | Value): () => Promise<Value> {
  let asking: Promise<Value> | undefined;
  return () =>
    (asking ??= Promise.resolve()
      .then(ask)
      .finally(() => (asking = undefined)));
}
