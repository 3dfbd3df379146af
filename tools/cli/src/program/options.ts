import { type Command, Option } from 'commander';

/** Spelt out, so that no command loads the schemas to start. A test compares the two lists. */
export const REASONS = ['cheating', 'collusion', 'abuse', 'platform_fault', 'mistake', 'other'];

export const reasonOption = (): Option =>
  new Option('--reason <code>', 'why').choices(REASONS).makeOptionMandatory();

/** A command that calls the running gateway as the operator. */
export const calling = (parent: Command, name: string, description: string): Command =>
  parent
    .command(name)
    .description(description)
    .option('--data <dir>', 'the data folder')
    .option('--url <url>', "the gateway's address, if no launcher runs it");
