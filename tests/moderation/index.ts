import { bans } from './bans.js';
import { commands } from './commands.js';
import { finding } from './finding.js';
import { notes } from './notes.js';

// In one block, so that they all wait for the gateways at the same time.
export function moderation(arena) {
  for (const tests of [commands, bans, notes, finding]) tests(arena);
}
