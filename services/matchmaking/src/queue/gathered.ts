import DataLoader from 'dataloader';

/** Half the time between two rounds of pairing. */
const SPACING_MS = 10;
const MOST_AT_ONCE = 500;

/**
 * Lets a rush share its statements. A lone call goes at once, and those that follow it closely go
 * together. `forAll` gives each call's result, or its error, in their order.
 */
export function gathered<Asked, Result>(
  forAll: (asked: readonly Asked[]) => Promise<(Result | Error)[]>,
): (asked: Asked) => Promise<Result> {
  let notBefore = 0;
  const loader = new DataLoader<Asked, Result>(
    (asked) => {
      notBefore = performance.now() + SPACING_MS;
      return forAll(asked);
    },
    {
      cache: false,
      maxBatchSize: MOST_AT_ONCE,
      batchScheduleFn(run) {
        const waitMs = notBefore - performance.now();
        if (waitMs > 0) setTimeout(run, waitMs);
        else setImmediate(run);
      },
    },
  );
  return (asked) => loader.load(asked);
}
