import type { Command } from 'commander';

export function addDeadLetterCommands(program: Command): void {
  void program;
}
