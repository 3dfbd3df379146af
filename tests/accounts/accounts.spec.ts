import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { apiKeys } from './api-keys.js';
import { operator } from './operator.js';
import { personalData } from './personal-data.js';
import { roles } from './roles.js';
import { sessions } from './sessions.js';
import { signingIn } from './signing-in.js';

describe('with a provider of sign-in', () => {
  const provider = useProvider();
  const arena = useArena({ env: provider.env });
  describe('signing in', () => signingIn(arena, provider));
  describe('sessions', () => sessions(arena));
  describe('roles', () => roles(arena));
  describe('API keys', () => apiKeys(arena));
  describe('personal data', () => personalData(arena, provider));
});

describe('an empty installation, with no Google settings', () => operator(useArena({ copies: 1 })));
