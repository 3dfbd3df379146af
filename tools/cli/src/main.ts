import { LEVELS } from '@crownhead/search';
import { Command, Option } from 'commander';
import { parsePort, parseWholeNumber } from './arguments.js';
import type { EngineOptions } from './commands/engine.js';
import { addAdminCommands } from './program/admin.js';
import { addAuditCommands } from './program/audit.js';
import { addBackupCommands } from './program/backup.js';
import { addDeadLetterCommands } from './program/dead-letters.js';
import { addExportCommands } from './program/exports.js';
import { addInsightCommands } from './program/insights.js';
import { addRebuildCommands } from './program/rebuild.js';
import { addSearchCommand } from './program/search.js';
import { addVerifyCommands } from './program/verify.js';

// Each command imports its code when it runs, so that offline ones never load NestJS.
const program = new Command('crownhead').description(
  'An event-sourced platform for online draughts and Cờ toán Việt Nam',
);

program
  .command('start')
  .description('run every service in this process, on embedded Postgres or on DATABASE_URL')
  .option('--port <port>', 'the public port', parsePort, 3000)
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option('--data <dir>', 'the folder for games and keys')
  .action(async (options: { port: number; host: string; data?: string }) =>
    (await import('./commands/start.js')).start(options),
  );

program
  .command('cluster')
  .description('run Kafka, Postgres, Redis and one process per service on this machine')
  .option('--port <port>', 'the public port; further gateways take the next ones', parsePort, 3000)
  .option('--host <host>', 'the address that gateways listen on', '127.0.0.1')
  .option('--data <dir>', 'the folder for games, keys and logs')
  .option(
    '--copies <count>',
    'copies of matchmaking, game, rating and the gateway',
    parseWholeNumber,
    1,
  )
  .action(async (options: { port: number; host: string; data?: string; copies: number }) =>
    (await import('./commands/cluster.js')).cluster(options),
  );

program
  .command('serve')
  .description('run one service, set by KAFKA_BROKERS, DATABASE_URL and REDIS_URL')
  .argument('<service>', 'auth, matchmaking, game, clock, rating, analytics, bot or gateway')
  .action(async (service: string) => (await import('./commands/serve.js')).serve(service));

program
  .command('keys')
  .description("work with the services' secrets")
  .command('create')
  .description('make the keys that a folder lacks, for services that cannot share a writable one')
  .argument('<dir>', 'the folder')
  .action(async (dir: string) => (await import('./commands/keys.js')).createKeys(dir));

addAdminCommands(program);
const audit = program.command('audit').description('look into games, and prove them');
addSearchCommand(audit);
addAuditCommands(audit);
addVerifyCommands(audit);
addInsightCommands(audit);
addRebuildCommands(program);
addExportCommands(program);
addBackupCommands(program);
addDeadLetterCommands(program);

program
  .command('demo')
  .description('play a game between two guests on a running server, and check its log')
  .option('--url <url>', 'the address of the server', 'http://127.0.0.1:3000')
  .option('--variant <id>', 'the game to play', 'american')
  .action(async (options: { url: string; variant: string }) =>
    (await import('./commands/demo.js')).demo(options),
  );

program
  .command('perft')
  .description('count the leaves of the move tree')
  .argument('<variant>', 'the id of a game, such as american')
  .argument('<depth>', 'in plies', parseWholeNumber)
  .option('--fen <fen>', 'start from this position')
  .action(async (variant: string, depth: number, options: { fen?: string }) =>
    (await import('./commands/perft.js')).perft(variant, depth, options),
  );

program
  .command('engine')
  .description("read a FEN a line, and answer each with the computer's move")
  .argument('<variant>', 'the id of a game, such as american')
  .addOption(new Option('--level <level>', 'how well to play').choices(LEVELS).default('hard'))
  .option('--movetime <ms>', 'the most time for a move (default: 1000)', parseWholeNumber)
  .action(async (variant: string, options: EngineOptions) =>
    (await import('./commands/engine.js')).engine(variant, options),
  );

program
  .command('pdn')
  .description('work with files of games')
  .command('check')
  .description('replay every game of a PDN file, and report each')
  .argument('<file>', 'a PDN file')
  .option('--variant <id>', 'the game, where no GameType or Variant tag names it')
  .option('--encoding <name>', "the file's encoding, such as windows-1251", 'utf-8')
  .option('--json', 'print a JSON line a game')
  .action(async (file: string, options: { variant?: string; encoding: string; json?: boolean }) =>
    (await import('./commands/pdn-check.js')).pdnCheck(file, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
