export interface Slot<Value> {
  /** As a `storage` event names it. */
  readonly key: string;
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

/**
 * One stored value, read afresh each time: `localStorage` for all tabs, `sessionStorage` for this
 * one. It is undefined where the browser refuses its storage, or holds something else there.
 */
export function storageSlot<Value>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  isValue: (stored: Value) => boolean,
): Slot<Value> {
  const key = `crownhead.${name}`;
  return {
    key,
    read() {
      try {
        const stored = JSON.parse(window[storage].getItem(key) ?? '') as Value;
        return isValue(stored) ? stored : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // Nothing then outlasts the page.
      }
    },
  };
}
