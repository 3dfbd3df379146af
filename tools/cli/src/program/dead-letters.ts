import type { Command } from 'commander';
import { parseWholeNumber } from '../arguments.js';
import type { LetterOptions, ListOptions } from '../commands/dead-letters.js';

const IDS = 'ids from the list, or "all" for every open letter';
const load = () => import('../commands/dead-letters.js');

export function addDeadLetterCommands(program: Command): void {
  const parent = program
    .command('dead-letters')
    .description('deal with records that a service could not read');
  const add = (name: string, description: string) =>
    parent
      .command(name)
      .description(description)
      .option(
        '--data <dir>',
        'the data folder, unless DATABASE_URL and KAFKA_BROKERS name the servers',
      );

  add('list', 'print the open letters, the oldest first')
    .option('--all', 'also those that have been replayed or dismissed')
    .option('--json', 'print a JSON line a letter')
    .option('--limit <count>', 'the most to print', parseWholeNumber, 50)
    .action(async (options: ListOptions) => (await load()).list(options));
  add('replay', 'apply records that this version can read: resend a command, or rebuild')
    .argument('<id...>', IDS)
    .action(async (ids: string[], options: LetterOptions) => (await load()).replay(ids, options));
  add('dismiss', 'close letters whose records are never to be applied')
    .argument('<id...>', IDS)
    .action(async (ids: string[], options: LetterOptions) => (await load()).dismiss(ids, options));
}
