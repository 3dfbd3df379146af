import type { Command } from 'commander';
import type { BanOptions } from '../commands/admin-moderation.js';
import type { Listing, Printing } from '../listing.js';
import { calling, listing, reasonOption, showing } from './options.js';

const PLAYER = ['<player>', "the player's id"] as const;
const SUBJECT = ['<subject>', 'the id of a game or a player'] as const;
const LIMIT = 100;

const commands = () => import('../commands/admin-moderation.js');

export function addModerationCommands(admin: Command): void {
  listing(admin, 'find', 'find players by id or nickname', LIMIT)
    .argument('<query...>', 'a whole id, or a nickname from the start of any of its words')
    .action(async (words: string[], options: Listing) =>
      (await commands()).find(words.join(' '), options),
    );
  showing(admin, 'show', "print a player's account and ban")
    .argument(...PLAYER)
    .action(async (playerId: string, options: Printing) =>
      (await commands()).show(playerId, options),
    );

  for (const [verb, description] of [
    ['ban', 'keep a player out'],
    ['unban', 'let a banned player back'],
  ] as const) {
    showing(admin, verb, description)
      .argument(...PLAYER)
      .addOption(reasonOption())
      .option('--note <text>', 'words of your own, kept as a note on the player')
      .action(async (playerId: string, options: BanOptions) =>
        (await commands()).changeBan(`${verb}Player`, playerId, options),
      );
  }
  listing(admin, 'bans', 'list the banned players, latest ban first', LIMIT).action(
    async (options: Listing) => (await commands()).listBans(options),
  );
  calling(admin, 'player-data', "print a banned player's personal data, as JSON")
    .argument(...PLAYER)
    .action(async (playerId: string, options: Printing) =>
      (await commands()).playerData(playerId, options),
    );
  calling(admin, 'erase-player', "erase a banned player's account")
    .argument(...PLAYER)
    .requiredOption('--for-good', 'confirm that this cannot be undone')
    .action(async (playerId: string, options: Printing) =>
      (await commands()).erasePlayer(playerId, options),
    );

  const note = admin.command('note').description('keep notes on games and players');
  showing(note, 'add', 'write a note')
    .argument(...SUBJECT)
    .argument('<text>', 'the note, in quotes')
    .action(async (subject: string, text: string, options: Printing) =>
      (await commands()).addNote({ subject, text }, options),
    );
  listing(note, 'list', 'list notes, newest first', LIMIT)
    .argument(...SUBJECT)
    .action(async (subject: string, options: Listing) =>
      (await commands()).listNotes(subject, options),
    );
  calling(note, 'erase', 'erase a note for good')
    .argument('<note>', "the note's id")
    .action(async (noteId: string, options: Printing) =>
      (await commands()).eraseNote(noteId, options),
    );
}
