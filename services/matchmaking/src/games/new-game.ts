import { randomInt } from 'node:crypto';
import {
  type GameSetup,
  makeGameId,
  partitionOfGame,
  type ServiceCommand,
} from '@crownhead/contracts';
import type { Chunk } from '@crownhead/log';
import { randomText } from '@crownhead/service';

export function newGame(
  setup: GameSetup,
  partitions: number,
  commandId: string,
): { gameId: string; chunk: Chunk } {
  const gameId = makeGameId(randomInt(partitions), randomText(16));
  return { gameId, chunk: creationOf(gameId, setup, commandId) };
}

/** The record that asks the game service to create a game. A repeat of it changes nothing. */
export function creationOf(gameId: string, setup: GameSetup, commandId: string): Chunk {
  const command: ServiceCommand = {
    type: 'CreateGame',
    version: 1,
    gameId,
    commandId,
    setup,
  };
  const records = [{ key: gameId, value: JSON.stringify(command) }];
  return { topic: 'game.commands', partition: partitionOfGame(gameId) as number, records };
}
