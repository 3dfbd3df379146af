import { isDeepStrictEqual } from 'node:util';
import type { Game, GameEvent } from '@crownhead/contracts';
import { verifyEvents } from '@crownhead/referee';

/** Throws unless the players were sent one log, which holds and replays to the server's game. */
export function checkGame(game: Game, log: GameEvent[], opponentsLog: GameEvent[]): void {
  if (!isDeepStrictEqual(log, opponentsLog)) throw new Error('The players saw different events.');
  const verified = verifyEvents(log);
  if (!verified.ok) {
    throw new Error(`The log fails its check at event ${verified.seq}: ${verified.message}`);
  }
  const { position, ending } = verified.state;
  const replayed = [position.fen(), ending?.winner, ending?.reason].join(' ');
  const reported = [game.fen, game.result?.winner, game.result?.reason ?? game.abortReason];
  if (replayed !== reported.join(' ')) {
    throw new Error(
      `The log replays to "${replayed}", but the server has "${reported.join(' ')}".`,
    );
  }
}
