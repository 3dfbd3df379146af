import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { access } from './access.js';
import { documentedAnswers } from './documented-answers.js';

const arena = useArena({ env: useProvider().env });

describe('who may do what', () => access(arena));
describe('OpenAPI', () => documentedAnswers(arena));
