import { Argument, type Command } from 'commander';
import type { AdminOptions } from '../commands/admin.js';
import { addModerationCommands } from './admin-moderation.js';
import { calling } from './options.js';

export function addAdminCommands(program: Command): void {
  const admin = program.command('admin').description('act as the operator, who can read the keys');
  const onKeys = (name: string, description: string) =>
    admin.command(name).description(description).option('--data <dir>', 'the data folder');

  onKeys('token', "print an admin's token, good for 15 minutes").action(
    async (options: AdminOptions) => (await import('../commands/admin.js')).token(options),
  );

  for (const [verb, description] of [
    ['grant', 'give a player a role'],
    ['revoke', 'take a role from a player'],
  ] as const) {
    calling(admin, verb, description)
      .argument('<player>', "the player's id")
      .addArgument(new Argument('<role>', 'the role').choices(['analyst', 'admin']))
      .action(async (playerId: string, role: 'analyst' | 'admin', options: AdminOptions) =>
        (await import('../commands/admin.js')).changeRole(
          `${verb}Role`,
          { playerId, role },
          options,
        ),
      );
  }

  addModerationCommands(admin);

  onKeys('rotate-key', 'sign access tokens with a new key')
    .option('--revoke-old', 'also refuse every token that an older key signed')
    .action(async (options: AdminOptions) =>
      (await import('../commands/admin.js')).rotateKey(options),
    );
}
