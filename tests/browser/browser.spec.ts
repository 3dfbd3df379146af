import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { auditing } from './auditing.js';
import { board } from './board.js';
import { useBrowser } from './browser.fixture.js';
import { charts } from './charts.js';
import { games } from './games.js';
import { lobby } from './lobby.js';
import { players } from './players.js';
import { rules } from './rules.js';
import { shell } from './shell.js';

const provider = useProvider();
const arena = useArena({ env: provider.env });
const browser = useBrowser(arena, provider);

describe('shell', () => shell(arena, browser));
describe('rules', () => rules(arena, browser));
describe('board', () => board(arena, browser));
describe('lobby', () => lobby(arena, browser));
describe('games', () => games(arena, browser));
describe('players', () => players(arena, browser));
describe('auditing', () => auditing(arena, browser));
describe('charts', () => charts(arena, browser));
