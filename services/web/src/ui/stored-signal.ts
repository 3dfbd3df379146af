import { type Signal, signal } from '@preact/signals';

const keyOf = (name: string) => `crownhead.${name}`;

/** A browser may refuse its storage, or hold anything in it. Either way nothing is stored. */
export function readStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? '');
  } catch {
    return undefined;
  }
}

function store(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page.
  }
}

/** A value that lasts through reloads and is the same in every tab, once it has been changed. */
export function storedSignal<Value>(
  name: string,
  fallback: Value,
  isValue: (stored: unknown) => stored is Value,
): Signal<Value> {
  const read = () => {
    const stored = readStored(name);
    return isValue(stored) ? stored : fallback;
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => next === saved || store(name, (saved = next)));
  addEventListener('storage', ({ key }) => {
    if (key === keyOf(name)) value.value = saved = read();
  });
  return value;
}
