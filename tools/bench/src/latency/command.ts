import { Command } from 'commander';
import { countUpTo, runsOption } from '../arguments.js';
import { benchmarkLatency } from './benchmark.js';

export const latencyCommand = new Command('latency')
  .description('move to opponent at a steady rate, alone and beside an export and bots')
  .addOption(runsOption())
  .option('--rate <count>', 'moves a second', countUpTo(5_000), 1_000)
  .option('--seconds <count>', 'the length of a run', countUpTo(30), 8)
  .option('--history <count>', 'finished games to export', countUpTo(100_000), 2_000)
  .action(benchmarkLatency);
