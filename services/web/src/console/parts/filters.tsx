import { useLocation } from 'preact-iso';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Choice, type Options } from './choice.js';

export interface Filter {
  /** In the address and in the request alike. */
  readonly name: string;
  readonly label: string;
  readonly type?: 'date' | 'search';
  readonly options?: Options;
  /** What it means to choose no option. */
  readonly none?: string;
  /** Kept under "More filters". */
  readonly isRare?: boolean;
}

type Values = Record<string, string>;

const valuesOf = (filters: readonly Filter[], given: Values): Values =>
  Object.fromEntries(
    filters
      .map(({ name }) => [name, given[name]?.trim() ?? ''] as const)
      .filter(([, value]) => value),
  );

/** What the address says of these filters. The server checks it, and names what is wrong. */
export const useFilters = (filters: readonly Filter[]): Values =>
  valuesOf(filters, useLocation().query);

interface FilterFormProps {
  readonly filters: readonly Filter[];
  /** Called when the same is asked for once more. */
  readonly onRepeat: () => void;
}

/** Writes its filters in the address, so that a search can be sent on, reloaded and gone back to. */
export function FilterForm({ filters, onRepeat }: FilterFormProps) {
  const { path, url, route } = useLocation();
  const applied = useFilters(filters);
  const [draft, setDraft] = useState(applied);
  useLayoutEffect(() => setDraft(applied), [url]);

  function search(event: Event) {
    event.preventDefault();
    const query = String(new URLSearchParams(valuesOf(filters, draft)));
    if (query === String(new URLSearchParams(applied))) onRepeat();
    else route(query ? `${path}?${query}` : path);
  }

  function fieldOf({ name, label, type, options, none = 'Any' }: Filter) {
    const control = {
      value: draft[name] ?? '',
      onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
        setDraft((before) => ({ ...before, [name]: value })),
    };
    if (options) return <Choice key={name} {...{ label, none, options }} {...control} />;
    return (
      <label key={name} class={type === 'search' ? 'field console-query' : 'field'}>
        <span>{label}</span>
        {type === 'date' ? <input type="date" {...control} /> : <input {...control} />}
      </label>
    );
  }

  const rare = filters.filter(({ isRare }) => isRare);
  return (
    <form class="console-filters" role="search" onSubmit={search}>
      {filters.filter(({ isRare }) => !isRare).map(fieldOf)}
      {rare.length > 0 && (
        <details open={rare.some(({ name }) => name in applied) || undefined}>
          <summary>More filters</summary>
          <div class="console-filters">{rare.map(fieldOf)}</div>
        </details>
      )}
      <div class="row">
        <button class="primary">Search</button>
        {Object.keys(applied).length > 0 && (
          <a class="button" href={path}>
            Clear
          </a>
        )}
      </div>
    </form>
  );
}
