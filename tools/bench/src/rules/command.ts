import { Command } from 'commander';
import { countUpTo } from '../arguments.js';
import { benchmarkRules } from './benchmark.js';

export const rulesCommand = new Command('rules')
  .description('leaves a second of the move tree, in every game and beside rapid-draughts')
  .option('--runs <count>', 'times that each tree is counted', countUpTo(100), 5)
  .option('--deepest', 'then check the deepest known counts, which takes several minutes')
  .action(benchmarkRules);
