import { figures } from './figures.js';
import { following } from './following.js';
import { plantHistory } from './history.fixture.js';
import { searching } from './searching.js';

export function statistics(arena) {
  beforeAll(() => plantHistory(arena));

  describe('a game in play', () => following(arena));
  describe('search', () => searching(arena));
  describe('figures', () => figures(arena));
}
