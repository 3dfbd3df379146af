import { Command } from 'commander';
import { countUpTo, namesAmong } from '../arguments.js';
import { benchmarkMoves } from './benchmark.js';
import { CONTENDERS } from './contenders/index.js';

const NAMES = CONTENDERS.map(({ name }) => name);

export const movesCommand = new Command('moves')
  .description('moves a second through a whole server, over WebSockets')
  .option('--only <names>', 'the servers to run, with commas between', namesAmong(NAMES), NAMES)
  .option('--runs <count>', 'times that each server is started and measured', countUpTo(100), 3)
  .option('--games <count>', 'games in play at once', countUpTo(10_000), 500)
  .option('--rounds <count>', 'measured rounds a run (default: enough for 5 s)', countUpTo(100))
  .action(benchmarkMoves);
