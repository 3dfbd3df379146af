import { access } from './access.js';
import { documentedAnswers } from './documented-answers.js';
import { manual } from './manual.js';
import { relations } from './relations.js';

export function api(arena) {
  describe('who may do what', () => access(arena));
  describe('OpenAPI', () => documentedAnswers(arena));
  describe('GraphQL connections and relations', () => relations(arena));
  describe('docs/api.md', () => manual(arena));
}
