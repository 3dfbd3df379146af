import { hash } from 'node:crypto';
import { type Game, type GameSetup, makeGameId, partitionOfGame } from '@crownhead/contracts';

/** Derived, so that however often a rematch is asked for, it is one game. */
export function rematchIdOf(gameId: string): string {
  const digest = hash('sha512', `rematch ${gameId}`, 'base64').replace(/[+/]/g, '');
  return makeGameId(partitionOfGame(gameId) as number, digest.slice(0, 16));
}

/** An abort does not swap the sides, or it would be a way to pick one. */
export function rematchSetupOf(game: Game): GameSetup {
  const { variant, options, timeControl, mode, status } = game;
  const first = { id: game.players.first.id, computer: game.players.first.level };
  const second = { id: game.players.second.id, computer: game.players.second.level };
  const players = status === 'aborted' ? { first, second } : { first: second, second: first };
  return { variant, options, timeControl, mode, players };
}
