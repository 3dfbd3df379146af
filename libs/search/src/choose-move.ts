import type { Position, SearchBoard, Side } from '@crownhead/rules';
import { CoToanJudge } from './co-toan/judge.js';
import { DraughtsJudge } from './draughts/judge.js';
import { scoreLoneKingMoves } from './draughts/lone-king.js';
import { FULL_SKILL, type Skill, skillFor, type Thinking } from './levels.js';
import { Budget } from './tree/budget.js';
import { type Candidate, deepen } from './tree/deepen.js';
import { DRAW } from './tree/scores.js';
import { Search } from './tree/search.js';

const DEFAULT_MOVETIME_MS = 1_000;

const OPENING_PLIES = 30;
/** A smaller lead than this, in hundredths of a man, is within the error of the evaluation. */
const LEAD = 25;
const DRAW_SKILL: Skill = { ...FULL_SKILL, nodes: 10_000 };

export interface Choice {
  readonly move: string;
  /** For the mover, in hundredths of a man. A win in n plies is 30,000 − n. */
  readonly score: number;
  /** The deepest search that was finished, in plies. */
  readonly depth: number;
  readonly nodes: number;
}

/** The computer's move in a game that is not over. */
export function chooseMove(position: Position, thinking: Thinking): Choice {
  if (position.outcome) throw new Error(`the game is over: ${position.outcome.reason}`);
  const board = position.searchBoard();
  const skill = skillFor(thinking, board.family);
  const budget = budgetFor(thinking, skill);
  const all = candidatesOn(board, () => Math.floor(thinking.random() * skill.whim));
  const moves = all.length > 1 ? keepPerfect(all, position, skill, budget) : all;
  const found = deepen(searchOf(board, skill, budget), moves, moves.length > 1 ? skill.depth : 1);
  return { ...found, nodes: budget.nodes };
}

/** Whether the computer, playing `side`, agrees to a draw. Every level judges this alike. */
export function acceptsDraw(position: Position, side: Side, thinking: Thinking): boolean {
  if (position.outcome || position.ply < OPENING_PLIES) return false;
  const board = position.searchBoard();
  const search = searchOf(board, DRAW_SKILL, budgetFor(thinking, DRAW_SKILL));
  const { score } = deepen(
    search,
    candidatesOn(board, () => 0),
    DRAW_SKILL.depth,
  );
  return (side === position.turn ? score : -score) < LEAD;
}

const budgetFor = (thinking: Thinking, { nodes }: Skill) =>
  new Budget(thinking, thinking.movetimeMs ?? DEFAULT_MOVETIME_MS, nodes);

function searchOf(board: SearchBoard, { sight }: Skill, budget: Budget): Search {
  const judge = board.family === 'draughts' ? new DraughtsJudge(board) : new CoToanJudge(board);
  return new Search(board, judge, budget, sight);
}

const candidatesOn = (board: SearchBoard, whim: () => number): Candidate[] =>
  Array.from({ length: board.generate() }, (_, move) => ({
    move,
    text: board.write(move),
    whim: whim(),
  }));

/** In a solved ending, any quickest win will do. Among draws, the search may yet set a trap. */
function keepPerfect(moves: Candidate[], position: Position, skill: Skill, budget: Budget) {
  const board = position.searchBoard();
  const scores =
    board.family === 'draughts' && scoreLoneKingMoves(board, skill.kingsMastered, budget);
  if (!scores) return moves;
  const best = Math.max(...scores);
  const perfect = moves.filter(({ move }) => scores[move] === best);
  return best > DRAW ? perfect.sort((one, other) => other.whim - one.whim).slice(0, 1) : perfect;
}
