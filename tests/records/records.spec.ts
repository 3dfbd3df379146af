import { admin, bearing } from '../accounts/accounts.fixture.js';
import { audit } from '../audit/index.js';
import { exporting } from '../exports/index.js';
import { insights } from '../insights/index.js';
import { moderation } from '../moderation/index.js';
import { projections } from '../projections/index.js';
import { statistics } from '../statistics/index.js';
import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { verification } from '../verification/index.js';

// What admins and analysts do. Their tests share one history of games, which grows as they run.
const arena = useArena({ env: { ...useProvider().env, CROWNHEAD_RATE_LIMITS: 'off' } });

beforeAll(async () => {
  arena.operatorToken = (await admin(arena, 'token')).output;
  arena.operator = (face = 'REST') => bearing(arena, arena.operatorToken, { face });
});

describe('audit', () => audit(arena));
describe('moderation', () => moderation(arena));
describe('insights', () => insights(arena));
describe('statistics', () => statistics(arena));
describe('exports', () => exporting(arena));
describe('verification', () => verification(arena));
describe('projections', () => projections(arena));
