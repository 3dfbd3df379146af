import { useRef } from 'preact/hooks';
import { type Reading, useAnswer } from '../../api/use-answer.js';

export interface SteadyReading<Value> extends Reading<Value> {
  /** While it is, `value` answers the question before. */
  readonly busy: boolean;
  reload(): void;
}

/** Keeps the last answer until the next has come, so that a page does not jump at each choice. */
export function useSteadyAnswer<Value>(
  ask: () => Promise<Value>,
  inputs: readonly unknown[],
): SteadyReading<Value> {
  const { value, error, reload } = useAnswer(ask, inputs);
  const last = useRef(value);
  const busy = value === undefined && !error;
  if (!busy) last.current = value;
  return { value: last.current, error, busy, reload };
}
