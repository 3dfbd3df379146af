import { insightParts } from '../insights/parts.js';
import { gamesWith } from './games.js';
import { ratings } from './ratings.js';
import { waits } from './waits.js';

export { type Projection, workerOf } from './projection.js';

/** None reads another's tables, so they may run, or be rebuilt, in any order. */
export const projections = { games: gamesWith(insightParts), ratings, waits };
