import { randomInt } from 'node:crypto';
import { type GameSetup, makeGameId, type ServiceCommand } from '@crownhead/contracts';
import type { Chunk } from '@crownhead/log';
import { randomText } from '@crownhead/service';

/** A new game's id, and the record that asks the game service to create it. */
export function newGame(setup: GameSetup, partitions: number): { gameId: string; chunk: Chunk } {
  const partition = randomInt(partitions);
  const gameId = makeGameId(partition, randomText(16));
  const command: ServiceCommand = {
    type: 'CreateGame',
    version: 1,
    gameId,
    commandId: 'create',
    setup,
  };
  const records = [{ key: gameId, value: JSON.stringify(command) }];
  return { gameId, chunk: { topic: 'game.commands', partition, records } };
}
