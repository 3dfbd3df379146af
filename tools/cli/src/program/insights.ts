import { type Command, Option } from 'commander';
import type { ActionOptions, DismissOptions, SignalOptions } from '../commands/insights.js';
import { listing, showing } from './options.js';

const load = () => import('../commands/insights.js');

export function addInsightCommands(audit: Command): void {
  listing(audit, 'signals', 'list fair-play signals with their evidence, the latest first')
    .addOption(
      new Option('--status <status>', 'which signals')
        .choices(['open', 'dismissed', 'all'])
        .default('open'),
    )
    .option('--kind <kind>', 'boosting, sandbagging or even_timing')
    .option('--player <id>', "only this player's")
    .action(async (options: SignalOptions) => (await load()).signals(options));

  showing(audit, 'dismiss', 'take a signal off the queue, until it has new evidence')
    .argument('<signal>', "the signal's id")
    .option('--through <time>', 'the end of the last game that you judged')
    .action(async (id: string, options: DismissOptions) => (await load()).dismiss(id, options));

  listing(audit, 'actions', 'list what admins have done, the newest first')
    .option('--actor <id>', "an admin's player id, or operator")
    .option('--subject <id>', 'a game, a player, a signal or a projection')
    .option('--action <type>', 'such as GameVoided or PlayerBanned')
    .action(async (options: ActionOptions) => (await load()).actions(options));
}
