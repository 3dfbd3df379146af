import { apiKeys } from './api-keys.js';
import { personalData } from './personal-data.js';
import { roles } from './roles.js';
import { sessions } from './sessions.js';
import { signingIn } from './signing-in.js';

export function accounts(arena, provider) {
  describe('signing in', () => signingIn(arena, provider));
  describe('sessions', () => sessions(arena));
  describe('roles', () => roles(arena));
  describe('API keys', () => apiKeys(arena));
  describe('personal data', () => personalData(arena, provider));
}
