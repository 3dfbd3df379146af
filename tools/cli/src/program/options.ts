import { type Command, Option } from 'commander';
import { parseWholeNumber } from '../arguments.js';

/** Spelt out, so that no command loads the schemas to start. A test compares the two lists. */
export const REASONS = ['cheating', 'collusion', 'abuse', 'platform_fault', 'mistake', 'other'];

export const reasonOption = (): Option =>
  new Option('--reason <code>', 'why').choices(REASONS).makeOptionMandatory();

/** A command that calls the running gateway as the operator. */
export const calling = (
  parent: Command,
  name: string,
  description: string,
  ofData = 'the data folder',
): Command =>
  parent
    .command(name)
    .description(description)
    .option('--data <dir>', ofData)
    .option('--url <url>', "the gateway's address, if no launcher runs it");

/** One that prints with `print`. */
export const showing = (parent: Command, name: string, description: string): Command =>
  calling(parent, name, description).option('--json', 'print JSON, a line an item');

/** One that prints with `printList`. */
export const listing = (parent: Command, name: string, description: string, limit = 50): Command =>
  showing(parent, name, description).option(
    '--limit <count>',
    'the most to print',
    parseWholeNumber,
    limit,
  );
