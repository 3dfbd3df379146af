import type { Position, SearchBoard, Side } from '@crownhead/rules';
import { CoToanJudge } from './co-toan/judge.js';
import { DraughtsJudge } from './draughts/judge.js';
import { FULL_SKILL, type Skill, skillFor, type Thinking } from './levels.js';
import { Budget } from './tree/budget.js';
import { deepen } from './tree/deepen.js';
import type { Judge } from './tree/judge.js';
import { Search } from './tree/search.js';

const DEFAULT_MOVETIME_MS = 1_000;

const OPENING_PLIES = 30;
/** A smaller lead than this, in hundredths of a man, is within the error of the evaluation. */
const LEAD = 25;
const DRAW_SKILL: Skill = { ...FULL_SKILL, nodes: 10_000, whim: 0 };

export interface Choice {
  readonly move: string;
  /** For the mover, in hundredths of a man. A win in n plies is 30,000 − n. */
  readonly score: number;
  /** The deepest search that was finished, in plies. */
  readonly depth: number;
  readonly nodes: number;
}

const judgeOf = (board: SearchBoard): Judge =>
  board.family === 'draughts' ? new DraughtsJudge(board) : new CoToanJudge(board);

function think(position: Position, thinking: Thinking, skill: Skill, hurryIfForced: boolean) {
  const budget = new Budget(thinking, thinking.movetimeMs ?? DEFAULT_MOVETIME_MS, skill.nodes);
  if (position.outcome) throw new Error(`the game is over (${position.outcome.reason})`);
  const board = position.searchBoard();
  const moves = Array.from({ length: board.generate() }, (_, move) => ({
    move,
    text: board.write(move),
    whim: Math.floor(thinking.random() * skill.whim),
  }));
  const search = new Search(board, judgeOf(board), budget, skill.sight);
  const found = deepen(search, moves, hurryIfForced && moves.length === 1 ? 1 : skill.depth);
  return { ...found, nodes: budget.nodes };
}

/** The computer's move in a game that is not over. */
export const chooseMove = (position: Position, thinking: Thinking): Choice =>
  think(position, thinking, skillFor(thinking), true);

/** Whether the computer, playing `side`, agrees to a draw. Every level judges this alike. */
export function acceptsDraw(position: Position, side: Side, thinking: Thinking): boolean {
  if (position.outcome || position.ply < OPENING_PLIES) return false;
  const { score } = think(position, thinking, DRAW_SKILL, false);
  return (side === position.turn ? score : -score) < LEAD;
}
