import { accounts } from '../accounts/index.js';
import { api } from '../api/index.js';
import { matchmaking } from '../matchmaking/index.js';
import { observe } from '../observe/index.js';
import { ratings } from '../ratings/index.js';
import { streams } from '../streams/index.js';
import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';

const provider = useProvider();
const arena = useArena({
  env: {
    ...provider.env,
    CROWNHEAD_RATE_LIMITS: 'off',
    CROWNHEAD_VARIANTS_OFF: 'thai',
    LOG_LEVEL: 'debug',
  },
});

describe('ratings', () => ratings(arena));
describe('accounts', () => accounts(arena, provider));
describe('the API', () => api(arena));
describe('streams', () => streams(arena));
describe('matchmaking', () => matchmaking(arena));
describe('monitoring', () => observe(arena, provider));
