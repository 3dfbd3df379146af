import { Command } from 'commander';
import { countUpTo, namesAmong } from '../arguments.js';
import type { DataOptions } from './benchmark.js';

const PARTS = ['exports', 'queries', 'replays'];
const sizes = (text: string) => text.split(',').map(countUpTo(1_000_000));

export const dataCommand = new Command('data')
  .description('queries, exports, verification and rebuilds, on a year of games')
  .option('--games <counts>', 'the sizes to measure, with commas between', sizes, [10_000, 100_000])
  .option('--only <parts>', `some of ${PARTS.join(', ')}`, namesAmong(PARTS), PARTS)
  .action(async (options: DataOptions) => (await import('./benchmark.js')).benchmarkData(options));
