import { useState } from 'preact/hooks';
import { type Action, useAction } from './use-action.js';
import { type Reading, useAnswer } from './use-answer.js';

interface Page {
  readonly items: readonly unknown[];
  readonly nextCursor: string | null;
}

export interface Pages<Value> extends Reading<Value> {
  /** Absent at the end of the list. */
  readonly more?: Action;
  reload(): void;
}

/** A list's first page, to whose `items` each run of `more` adds those of the next. */
export function usePages<Value extends Page>(
  ask: (cursor: string | undefined) => Promise<Value>,
  inputs: readonly unknown[],
): Pages<Value> {
  const first = useAnswer(() => ask(undefined), inputs);
  const [grown, setGrown] = useState<{ from?: Value; value?: Value }>({});
  const value = grown.from === first.value ? grown.value : first.value;
  const more = useAction(async () => {
    const next = await ask(value?.nextCursor ?? undefined);
    setGrown({
      from: first.value,
      value: { ...next, items: [...(value?.items ?? []), ...next.items] },
    });
  });
  return { ...first, value, more: value?.nextCursor ? more : undefined };
}
