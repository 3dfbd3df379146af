import type { ComponentChildren } from 'preact';
import type { Reading } from '../api/use-answer.js';
import { Problem } from './problem.js';
import { t } from './strings.js';

interface LoadedProps<Value> {
  readonly reading: Reading<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** Shows an answer once it has come, and until then that it is awaited, or why it failed. */
export function Loaded<Value>({ reading: { value, error }, children }: LoadedProps<Value>) {
  if (error) return <Problem error={error} />;
  if (value !== undefined) return <>{children(value)}</>;
  return (
    <p class="muted" aria-busy="true">
      {t('loading')}
    </p>
  );
}
