import { useArena } from '../support/arena.js';
import { access } from './access.js';
import { leader } from './leader.js';
import { startProduction } from './production.fixture.js';
import { proxy } from './proxy.js';

const arena = useArena({}, startProduction);

describe('through nginx', () => proxy(arena));
describe('the servers behind TLS', () => access(arena));
describe('three brokers', () => leader(arena));
