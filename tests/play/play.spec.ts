import { operator } from '../accounts/operator.js';
import { httpFaces } from '../api/http-faces.js';
import { rateLimitedDispute } from '../audit/rate-limited.js';
import { useArena } from '../support/arena.js';
import { badInput } from './bad-input.js';
import { badNetworks } from './bad-networks.js';
import { computer } from './computer.js';
import { demo } from './demo.js';
import { drawing } from './drawing.js';
import { invites } from './invites.js';
import { limits } from './limits.js';
import { lists } from './lists.js';
import { repeatsAndRaces } from './repeats-and-races.js';
import { restart } from './restart.js';
import { resuming } from './resuming.js';
import { signatures } from './signatures.js';
import { wholeGames } from './whole-games.js';

// Default settings. A start takes seconds, so one system serves all; what disturbs it comes last.
const arena = useArena();

describe('invites', () => invites(arena));
describe('whole games', () => wholeGames(arena));
describe('what a board is drawn from', () => drawing(arena));
describe('signatures', () => signatures(arena));
describe('repeats and races', () => repeatsAndRaces(arena));
describe('resuming', () => resuming(arena));
describe('bad input', () => badInput(arena));
describe('limits', () => limits(arena));
describe('a time dispute', () => rateLimitedDispute(arena));
describe('lists of games', () => lists(arena));
describe('the client on a bad network', () => badNetworks(arena));
describe('crownhead demo', () => demo(arena));
describe('the computer', () => computer(arena));
describe('the HTTP faces', () => httpFaces(arena));
describe('the operator, with no admin yet and no Google settings', () => operator(arena));
describe('a clean restart', () => restart(arena));
