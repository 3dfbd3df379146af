import { useState } from 'preact/hooks';

export interface Action<Input extends unknown[] = []> {
  run(...input: Input): void;
  readonly busy: boolean;
  /** Of the last run. */
  readonly error: unknown;
}

/** For a button or a form: says while its work is under way, and how it failed. */
export function useAction<Input extends unknown[]>(
  work: (...input: Input) => Promise<unknown>,
): Action<Input> {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  return {
    busy: state.busy,
    error: state.error,
    run(...input) {
      setState({ busy: true });
      work(...input).then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, error }),
      );
    },
  };
}
