import type { Command } from 'commander';
import type { BackupOptions } from '../commands/backup.js';
import type { RestoreOptions } from '../commands/restore.js';

const OF_DATA = 'the data folder, unless DATABASE_URL and KAFKA_BROKERS name the servers';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('save one moment of all games, accounts and keys, while games go on')
    .argument('<file>', 'a new file, such as crownhead.tar.gz')
    .option('--data <dir>', OF_DATA)
    .option('--json', 'print JSON')
    .action(async (file: string, options: BackupOptions) =>
      (await import('../commands/backup.js')).backupTo(file, options),
    );

  program
    .command('restore')
    .description('put a backup into an installation that has never been started')
    .argument('<file>', 'a backup, of either way of running')
    .option('--data <dir>', OF_DATA)
    .option('--cluster', 'for "npm run cluster", rather than "npm start"')
    .option('--json', 'print JSON')
    .action(async (file: string, options: RestoreOptions) =>
      (await import('../commands/restore.js')).restoreFrom(file, options),
    );
}
