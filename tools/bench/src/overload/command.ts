import { Command } from 'commander';
import { countUpTo, modeOption } from '../arguments.js';
import { benchmarkOverload } from './benchmark.js';

export const overloadCommand = new Command('overload')
  .description('offer twice as many moves as a server can take, and watch it recover')
  .addOption(modeOption())
  .option('--games <count>', 'games in play at once', countUpTo(50_000), 8_000)
  .option('--seconds <count>', 'how long the overload lasts', countUpTo(300), 60)
  .action(benchmarkOverload);
