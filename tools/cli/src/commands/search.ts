import type { FoundGame, Player, RequestOf } from '@crownhead/contracts';
import { type Listing, printList, type ReadPage } from '../listing.js';
import { operatorClient } from '../operator.js';

export type SearchOptions = Listing &
  Omit<RequestOf<'searchGames'>, 'playerId' | 'opponentId' | 'cursor'> & {
    player?: string;
    opponent?: string;
  };

const nameOf = ({ id, nickname }: Player) => (nickname ? `${id} (${nickname})` : id);

function outcomeOf({ result, abortReason, voidReason, plies }: FoundGame): string {
  if (!result) return abortReason ? `aborted (${abortReason})` : 'playing';
  const verdict = result.winner ? `${result.winner} won` : 'drawn';
  const voided = voidReason ? `, voided (${voidReason})` : '';
  return `${verdict} (${result.reason}) after ${plies} plies${voided}`;
}

/** Names come last, so that none can pass for a result. */
function gameLines(game: FoundGame): string[] {
  const { createdAt, gameId, variant, mode, players } = game;
  const seats = `${nameOf(players.first)} v ${nameOf(players.second)}`;
  return [[createdAt, gameId, variant, mode, outcomeOf(game), seats].join('  ')];
}

export async function search(options: SearchOptions): Promise<void> {
  const { player: playerId, opponent: opponentId, from, to, timeZone, variant, mode } = options;
  const { computer, status, result, reason, flag } = options;
  const filters = {
    ...{ playerId, opponentId, from, to, timeZone, variant, mode },
    ...{ computer, status, result, reason, flag },
  };
  const client = await operatorClient(options);
  const read: ReadPage<FoundGame> = (page) => client.searchGames({ ...filters, ...page });
  await printList(read, gameLines, options);
}
