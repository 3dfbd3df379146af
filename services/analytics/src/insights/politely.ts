import { setImmediate } from 'node:timers/promises';

/** A few milliseconds of replaying. */
const GAMES_AT_A_TIME = 32;

/** Embedded, this thread also plays the moves, so a large batch lets them in as it goes. */
export async function politely<Item>(
  items: readonly Item[],
  handle: (item: Item) => void,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index > 0 && index % GAMES_AT_A_TIME === 0) await setImmediate();
    handle(item);
  }
}
