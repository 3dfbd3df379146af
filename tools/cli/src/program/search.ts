import type { Command } from 'commander';
import type { SearchOptions } from '../commands/search.js';
import { listing } from './options.js';

export function addSearchCommand(audit: Command): void {
  listing(audit, 'search', 'find games, the newest first')
    .option('--player <id>', "only this player's")
    .option('--opponent <id>', 'with --player, only those against this one')
    .option('--variant <id>', 'such as american')
    .option('--from <date>', 'the first date, such as 2030-01-31')
    .option('--to <date>', 'the last date')
    .option('--time-zone <name>', 'the zone of those dates (default: UTC)')
    .option('--mode <mode>', 'friend, quick, ranked or computer')
    .option('--computer', "only games with a computer's seat")
    .option('--no-computer', 'only games between two people')
    .option('--status <status>', 'playing, finished, aborted or voided')
    .option('--result <result>', 'first, second or draw; with --player, win or loss')
    .option('--reason <reason>', 'such as timeout or resignation')
    .option('--flag <kind>', 'evidence of boosting, sandbagging, even_timing or any')
    .action(async (options: SearchOptions) =>
      (await import('../commands/search.js')).search(options),
    );
}
