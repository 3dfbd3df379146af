import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { countUpTo, namesAmong } from '../arguments.js';
import { benchmarkStrength } from './benchmark.js';
import { CO_TOAN_TIME_FACTOR, type Pairing, playPairing, STRENGTH_PARTS } from './pairings.js';

/** What the benchmark runs in a process of its own. */
const matchCommand = new Command('match')
  .argument('<pairing>', 'as JSON')
  .action(async (pairing: string) =>
    console.log(JSON.stringify(await playPairing(JSON.parse(pairing) as Pairing))),
  );

export const strengthCommand = new Command('strength')
  .description('matches of the computer against rapid-draughts, and of each level against the next')
  .option(
    '--only <names>',
    'rapid-draughts and ids of games, with commas between',
    namesAmong(STRENGTH_PARTS),
    STRENGTH_PARTS,
  )
  .option('--openings <count>', 'openings a match, each played twice', countUpTo(100), 50)
  .option(
    '--movetime <ms>',
    `time a move; Cờ toán gets ${CO_TOAN_TIME_FACTOR} times this`,
    countUpTo(10_000),
    20,
  )
  .option('--jobs <count>', 'matches at once', countUpTo(64), availableParallelism())
  .addCommand(matchCommand, { hidden: true })
  .action(benchmarkStrength);
