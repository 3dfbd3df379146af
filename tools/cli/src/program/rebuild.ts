import type { Command } from 'commander';
import type { RebuildOptions } from '../commands/rebuild.js';

export function addRebuildCommands(program: Command): void {
  program
    .command('rebuild')
    .description('make a projection anew from the log, while games go on')
    .argument('[projection...]', 'their names, or "all"; with none, they are listed')
    .option(
      '--data <dir>',
      'the data folder, unless DATABASE_URL and KAFKA_BROKERS name the servers',
    )
    .option('--json', 'print a JSON line a projection')
    .action(async (names: string[], options: RebuildOptions) =>
      (await import('../commands/rebuild.js')).rebuildProjections(names, options),
    );
}
