import { useArena } from '../support/arena.js';
import { DRAIN_MS } from './handover.fixture.js';
import { inFlight } from './in-flight.js';
import { outages } from './outages.js';
import { pauses } from './pauses.js';

// One cluster goes through these in order, and the last two leave it broken.
const arena = useArena({ env: { CROWNHEAD_DRAIN_MS: String(DRAIN_MS) } });

describe('play', () => pauses(arena));
describe('requests in flight', () => inFlight(arena));
describe('without its servers', () => outages(arena));
