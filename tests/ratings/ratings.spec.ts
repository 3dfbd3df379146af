import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { useCopies } from './copies.fixture.js';
import { exactlyOnce } from './exactly-once.js';
import { lists } from './lists.js';
import { rankedPlay } from './ranked-play.js';

const { env } = useProvider();
const arena = useArena({ env });

describe('two copies of the rating service', () => {
  const copies = useCopies(arena);
  describe('exactly once', () => exactlyOnce(copies));
  describe('lists', () => lists(copies));
});
describe('ranked play', () => rankedPlay(arena));
