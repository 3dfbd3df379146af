import { Command } from 'commander';
import { countUpTo, modeOption, runsOption } from '../arguments.js';
import { benchmarkPairing } from './benchmark.js';

export const pairingCommand = new Command('pairing')
  .description('tickets to started games at a steady rate, with few and with many others waiting')
  .addOption(modeOption())
  .addOption(runsOption())
  .option('--rate <count>', 'tickets a second', countUpTo(5_000), 1_000)
  // Nobody moves, so 30 s after the first pairing the games' aborts would join the measure.
  .option('--seconds <count>', 'the length of each case in a run', countUpTo(10), 5)
  .option('--waiting <count>', 'tickets that wait in the larger case', countUpTo(100_000), 10_000)
  .action(benchmarkPairing);
