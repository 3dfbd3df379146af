import type { Command } from 'commander';
import { parseWholeNumber } from '../arguments.js';
import type { SearchOptions } from '../commands/search.js';

export function addSearchCommand(audit: Command): void {
  audit
    .command('search')
    .description('find games, the newest first')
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
    .option('--limit <count>', 'the most to print', parseWholeNumber, 50)
    .option('--json', 'print a JSON line a game')
    .option('--data <dir>', 'the data folder')
    .option('--url <url>', "the gateway's address, if no launcher runs it")
    .action(async (options: SearchOptions) =>
      (await import('../commands/search.js')).search(options),
    );
}
