import { useArena } from '../support/arena.js';
import { graphqlFloods } from './graphql.js';
import { shedding } from './shedding.js';

// With a trusted proxy, a test can speak from many addresses.
const arena = useArena({
  copies: 1,
  env: { CROWNHEAD_PARTITIONS: '1', CROWNHEAD_TRUSTED_PROXIES: '127.0.0.1' },
});

describe('floods of GraphQL', () => graphqlFloods(arena));
describe('shedding', () => shedding(arena));
