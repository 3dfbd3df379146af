import { mode } from '../support/servers.js';
import { aborts, realAbort } from './aborts.js';
import { closing } from './closing.js';
import { crowd } from './crowd.js';
import { news } from './news.js';
import { pairing } from './pairing.js';
import { useStillQueue } from './queue.fixture.js';
import { rematches } from './rematches.js';
import { retention } from './retention.js';
import { tickets } from './tickets.js';

export function matchmaking(arena) {
  useStillQueue(arena);
  describe('tickets', () => tickets(arena));
  describe('pairing', () => pairing(arena));
  describe('rematches', () => rematches(arena));
  describe('aborts', () => aborts(arena));
  describe('closing', () => closing(arena));
  describe('news', () => news(arena));
  describe('a crowd', () => crowd(arena));
  retention(arena);
  // Only the cluster's run has room for it.
  if (mode === 'cluster') realAbort(arena);
}
