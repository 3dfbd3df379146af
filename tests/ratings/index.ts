import { useCopies } from './copies.fixture.js';
import { corrections } from './corrections.js';
import { exactlyOnce } from './exactly-once.js';
import { lists } from './lists.js';
import { rankedPlay } from './ranked-play.js';
import { rebuilding } from './rebuilding.js';

export function ratings(arena) {
  describe('two copies of the rating service', () => {
    const copies = useCopies(arena);
    describe('exactly once', () => exactlyOnce(copies));
    describe('lists', () => lists(copies));
    describe('corrections', () => corrections(copies));
    describe('rebuilding', () => rebuilding(copies));
  });
  describe('ranked play', () => rankedPlay(arena));
}
