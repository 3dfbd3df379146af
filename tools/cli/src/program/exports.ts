import { Argument, type Command, InvalidArgumentError } from 'commander';
import { parseWholeNumber } from '../arguments.js';
import type { ExportOptions } from '../commands/export.js';
import type { SqlLoginOptions } from '../commands/sql-login.js';
import { calling } from './options.js';

const LONGEST_QUERY_SECONDS = 3_600;

function parseSeconds(text: string): number {
  const seconds = parseWholeNumber(text);
  if (seconds >= 1 && seconds <= LONGEST_QUERY_SECONDS) return seconds;
  throw new InvalidArgumentError(`It must be from 1 to ${LONGEST_QUERY_SECONDS}.`);
}

export function addExportCommands(program: Command): void {
  calling(
    program,
    'export',
    'download games or their moves to a file, and resume after any break',
    'the data folder, to act as the operator; or set CROWNHEAD_TOKEN',
  )
    .addArgument(new Argument('<what>', 'what a row is').choices(['games', 'moves']))
    .requiredOption('--output <file>', 'where to put it; the file appears only when it is whole')
    .option(
      '--format <format>',
      "ndjson, csv, parquet or, for games, pdn (default: the file's ending)",
    )
    .option('--from <date>', 'the first date, such as 2030-01-31')
    .option('--to <date>', 'the last date')
    .option('--time-zone <name>', 'of those dates, such as Asia/Ho_Chi_Minh (default: UTC)')
    .option('--variant <id>', 'only this game, such as american')
    .option('--mode <mode>', 'only friend, quick, ranked or computer games')
    .option('--player <id>', "only this player's games")
    .option('--include-computer', "also games with a computer's seat")
    .option('--include-voided', 'also voided games')
    .option('--changed-since <watermark>', 'only what has changed since an export, or a time')
    .option('--json', 'print the size and the watermark as JSON')
    .action(async (what: 'games' | 'moves', options: ExportOptions) =>
      (await import('../commands/export.js')).exportTo(
        what === 'games' ? 'exportGames' : 'exportMoves',
        options,
      ),
    );

  program
    .command('sql-login')
    .description('make or renew the read-only SQL login, with a fresh password, and print its URL')
    .option('--timeout <seconds>', 'the longest query or transaction', parseSeconds, 30)
    .option('--remove', 'remove the login, and end its sessions')
    .option('--data <dir>', 'the data folder, unless DATABASE_URL is set')
    .action(async (options: SqlLoginOptions) =>
      (await import('../commands/sql-login.js')).sqlLogin(options),
    );
}
