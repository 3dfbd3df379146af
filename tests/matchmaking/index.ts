import { aborts } from './aborts.js';
import { closing } from './closing.js';
import { crowd } from './crowd.js';
import { pairing } from './pairing.js';
import { rematches } from './rematches.js';
import { tickets } from './tickets.js';

export function matchmaking(arena) {
  describe('tickets', () => tickets(arena));
  describe('pairing', () => pairing(arena));
  describe('rematches', () => rematches(arena));
  describe('aborts', () => aborts(arena));
  describe('closing', () => closing(arena));
  describe('a crowd', () => crowd(arena));
}
