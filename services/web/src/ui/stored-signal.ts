import { type Signal, signal } from '@preact/signals';
import { storageSlot } from './storage-slot.js';

/** A value that lasts through reloads and is the same in every tab, once it has been changed. */
export function storedSignal<Value>(
  name: string,
  fallback: Value,
  isValue: (stored: unknown) => stored is Value,
): Signal<Value> {
  const slot = storageSlot<Value>('localStorage', name, isValue);
  let saved = slot.read() ?? fallback;
  const value = signal(saved);
  value.subscribe((next) => next === saved || slot.write((saved = next)));
  addEventListener('storage', ({ key }) => {
    if (key === slot.key) value.value = saved = slot.read() ?? fallback;
  });
  return value;
}
