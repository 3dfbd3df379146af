import { type Command, InvalidArgumentError, Option } from 'commander';
import type { VerifyOptions } from '../commands/verify-server.js';
import { calling } from './options.js';

const RANGE = ['from', 'to', 'variant'];
const ON_SERVER = ['game', ...RANGE, 'data', 'url'];

/** The server checks the rest of a time's form. */
function parseTime(text: string): string {
  const [, day, time = 'T00:00', seconds = ':00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:(T\d\d:\d\d)(:[\d.]+)?(Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  if (day) return day + time + seconds + zone;
  throw new InvalidArgumentError(
    'It must be a day in UTC, such as 2030-01-31, or a time with its zone, such as 2030-01-31T18:00+07:00.',
  );
}

export function addVerifyCommands(audit: Command): void {
  calling(
    audit,
    'verify',
    'check an exported log offline or, with no file, games on the running server',
  )
    .argument('[file]', 'the saved answer of /v1/games/:id/log')
    .addOption(
      new Option('--key <file>', 'the saved answer of /v1/audit/keys').conflicts(ON_SERVER),
    )
    .addOption(new Option('--game <id>', 'one game (default: all)').conflicts(RANGE))
    .option('--from <time>', 'games created on this day (UTC) or at this time, or later', parseTime)
    .option('--to <time>', 'games created before this day or time', parseTime)
    .option('--variant <id>', 'games of this variant')
    .option('--json', 'print JSON lines')
    .action(async (file: string | undefined, options: VerifyOptions & { key?: string }) => {
      const { key, json } = options;
      if (file === undefined && key === undefined)
        return (await import('../commands/verify-server.js')).verifyOnServer(options);
      if (file === undefined) throw new Error('--key is for a file: name the log to check');
      if (key === undefined)
        throw new Error('a file needs --key, with the saved answer of /v1/audit/keys');
      return (await import('../commands/verify-file.js')).verifyFile(file, key, json);
    });
}
