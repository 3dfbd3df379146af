import { Argument, Command, InvalidArgumentError } from 'commander';
import { benchmarkMoves, type MovesOptions } from './moves/benchmark.js';
import { CONTENDERS } from './moves/contenders/index.js';

const NAMES = CONTENDERS.map(({ name }) => name);

const countUpTo = (limit: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= limit) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${limit}.`);
};

function parseNames(text: string): string[] {
  const names = text.split(',');
  if (names.every((name) => NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`Choose among ${NAMES.join(', ')}.`);
}

const program = new Command('npm run bench --')
  .description('measure Crownhead and its peers on this machine')
  .addArgument(new Argument('[name]', 'the benchmark').choices(['moves']).default('moves'))
  .option('--only <names>', 'the servers to run, with commas between', parseNames, NAMES)
  .option('--runs <count>', 'times that each server is started and measured', countUpTo(100), 3)
  .option('--games <count>', 'games in play at once', countUpTo(10_000), 500)
  .option('--rounds <count>', 'measured rounds a run (default: enough for 5 s)', countUpTo(100))
  .action((_name: string, options: MovesOptions) => benchmarkMoves(options));

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
