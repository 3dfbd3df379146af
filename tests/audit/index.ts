import { census } from './census.js';
import { commands } from './commands.js';
import { disputes } from './disputes.js';
import { incidents } from './incidents.js';
import { rulings } from './rulings.js';
import { timeline } from './timeline.js';

/** In one block, so that the tests which wait for a flag run beside the others. */
export function audit(arena) {
  describe('census', () => census(arena));
  for (const addTests of [disputes, incidents, commands, rulings, timeline]) addTests(arena);
}
