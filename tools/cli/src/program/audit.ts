import { Argument, type Command } from 'commander';
import { parseWholeNumber } from '../arguments.js';
import type { RulingOptions } from '../commands/audit.js';
import type { Printing } from '../listing.js';
import { calling, reasonOption } from './options.js';

const OUTCOMES = ['first', 'second', 'draw', 'abort'] as const;
type Outcome = (typeof OUTCOMES)[number];

const commands = () => import('../commands/audit.js');

export function addAuditCommands(audit: Command): void {
  const onGame = (name: string, description: string) =>
    calling(audit, name, description)
      .argument('<game>', "the game's id")
      .option('--json', 'print JSON');
  const ruling = (name: string, description: string) =>
    onGame(name, description)
      .addOption(reasonOption())
      .option('--note <text>', 'words of your own, kept as a note on the game');

  for (const [name, description] of [
    ['timeline', "print a game's events with their times and clocks, and why it ended"],
    ['incidents', "print the connects, disconnects and refused moves of a game's players"],
    ['dispute', 'find what became of the move of a player whose time ran out'],
  ] as const)
    onGame(name, description).action(async (gameId: string, options: Printing) =>
      (await commands())[name](gameId, options),
    );

  onGame('position', 'print the board and clocks as an event left them')
    .argument('<seq>', 'the number of the event', parseWholeNumber)
    .action(async (gameId: string, seq: number, options: Printing) =>
      (await commands()).position(gameId, seq, options),
    );

  ruling('end', 'end a game that is in play')
    .addArgument(
      new Argument('<outcome>', 'the side that wins, a draw, or no result').choices(OUTCOMES),
    )
    .action(async (gameId: string, outcome: Outcome, options: RulingOptions) =>
      (await commands()).endGame({ gameId, outcome }, options),
    );

  ruling('void', "void a finished game's result").action(
    async (gameId: string, options: RulingOptions) => (await commands()).voidGame(gameId, options),
  );
}
