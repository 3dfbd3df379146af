export { acceptsDraw, chooseMove, type Choice } from './choose-move.js';
export { type Level, LEVELS, type Thinking } from './levels.js';
