import { runSystem } from '@crownhead/launcher';
import { useArena } from '../support/arena.js';
import { mode } from '../support/servers.js';
import { useProvider } from '../support/sign-in.js';
import { useScratch } from './backup.fixture.js';
import { interrupted } from './interrupted.js';
import { moveTo } from './moving.js';
import { olderSchema } from './older-schema.js';
import { refusals } from './refusals.js';

const env = { ...useProvider().env, CROWNHEAD_RATE_LIMITS: 'off' };
const scratch = useScratch();

describe('during play', () => {
  const arena = useArena({ mode: 'embedded', env }, runSystem);
  describe(`from embedded to ${mode}`, () => moveTo(mode, arena, env, scratch));
  if (mode === 'cluster') describe('and back', () => moveTo('embedded', arena, env, scratch));
  else {
    describe('refusals', () => refusals(arena, scratch));
    describe('versions', () => olderSchema(arena, scratch));
  }
});

describe('interrupted', () => interrupted(scratch));
