import { Command } from 'commander';
import { crowdCommand } from './crowd/command.js';
import { dataCommand } from './data/command.js';
import { generatorCommand } from './generator/command.js';
import { latencyCommand } from './latency/command.js';
import { movesCommand } from './moves/command.js';
import { overloadCommand } from './overload/command.js';
import { pairingCommand } from './pairing/command.js';
import { rulesCommand } from './rules/command.js';
import { soakCommand } from './soak/command.js';
import { strengthCommand } from './strength/command.js';

const program = new Command('npm run bench --')
  .description('measure Crownhead and its peers on this machine')
  .addCommand(movesCommand, { isDefault: true })
  .addCommand(latencyCommand)
  .addCommand(crowdCommand)
  .addCommand(pairingCommand)
  .addCommand(generatorCommand, { hidden: true })
  .addCommand(overloadCommand)
  .addCommand(soakCommand)
  .addCommand(dataCommand)
  .addCommand(rulesCommand)
  .addCommand(strengthCommand);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
