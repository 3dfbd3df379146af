/** Registers a step of cleaning up. The steps run last first. */
export type Defer = (step: () => Promise<unknown>) => void;

/** Cleans up after the work, also when it fails. On a signal the launcher stops its own servers. */
export async function withCleanUp<Result>(
  work: (defer: Defer) => Promise<Result>,
): Promise<Result> {
  const steps: (() => Promise<unknown>)[] = [];
  try {
    return await work((step) => steps.push(step));
  } finally {
    for (const step of steps.reverse()) await step().catch(console.error);
  }
}
