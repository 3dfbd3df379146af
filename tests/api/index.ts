import { access } from './access.js';
import { documentedAnswers } from './documented-answers.js';

export function api(arena) {
  describe('who may do what', () => access(arena));
  describe('OpenAPI', () => documentedAnswers(arena));
}
