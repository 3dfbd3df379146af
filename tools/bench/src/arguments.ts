import { InvalidArgumentError, Option } from 'commander';

export const countUpTo = (limit: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= limit) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${limit}.`);
};

export const modeOption = () =>
  new Option('--mode <mode>', 'the way to run')
    .choices(['embedded', 'cluster'])
    .default('embedded');

export const runsOption = () =>
  new Option('--runs <count>', 'times that each case is measured')
    .argParser(countUpTo(10))
    .default(3);

/** Reads some of the known names, with commas between. */
export const namesAmong = (known: readonly string[]) => (text: string) => {
  const names = text.split(',');
  if (names.every((name) => known.includes(name))) return names;
  throw new InvalidArgumentError(`Choose among ${known.join(', ')}.`);
};
