import { Command } from 'commander';
import { countUpTo, modeOption } from '../arguments.js';
import { benchmarkSoak } from './benchmark.js';

export const soakCommand = new Command('soak')
  .description('finish many games, and compare the memory before and after')
  .addOption(modeOption())
  .option('--games <count>', 'games to finish after the warm-up', countUpTo(1_000_000), 50_000)
  .option('--warm-up <count>', 'games to finish before the first measure', countUpTo(50_000), 2_000)
  .action(benchmarkSoak);
