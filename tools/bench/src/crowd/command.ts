import { Command } from 'commander';
import { countUpTo, modeOption, runsOption } from '../arguments.js';
import { benchmarkCrowd } from './benchmark.js';

export const crowdCommand = new Command('crowd')
  .description('memory and CPU a move among many games, and latency beside many spectators (Linux)')
  .addOption(modeOption())
  .addOption(runsOption())
  .option('--games <count>', 'games in the crowd', countUpTo(50_000), 10_000)
  .option('--few <count>', 'games to compare the crowd with', countUpTo(50_000), 500)
  .option('--spectators <count>', 'spectators of one game', countUpTo(10_000), 2_000)
  .option('--rate <count>', 'moves a second', countUpTo(5_000), 1_000)
  .option('--seconds <count>', 'the length of a run', countUpTo(60), 6)
  .action(benchmarkCrowd);
