import { CLOCK_FAULTS } from './clocks.js';
import { CONNECTION_FAULTS } from './connections.js';
import { COPY_FAULTS } from './copies.js';
import { DATA_FAULTS } from './data.js';
import { PROCESS_FAULTS } from './processes.js';

/**
 * Every kind of fault, by name. `deal(stage, chance)` fails unless the fault really struck, and
 * resolves once it is mended.
 *
 * - `uses`: no two faults that use the same thing are dealt at once.
 * - `stopsClocks`: it is an outage, for some of the players at least.
 * - `holdsUpOthers`: it is none, but no other fault is mended while it lasts.
 * - `leastPauseMs`, `mostPauseMs`: what it must do to play.
 */
export const FAULTS = {
  ...PROCESS_FAULTS,
  ...COPY_FAULTS,
  ...CLOCK_FAULTS,
  ...CONNECTION_FAULTS,
  ...DATA_FAULTS,
};
