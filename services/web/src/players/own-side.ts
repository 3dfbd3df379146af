import type { GameSummary } from '@crownhead/contracts';

/** A game as one of its two players saw it. */
export function fromSideOf(playerId: string, { players, status, result }: GameSummary) {
  const side = players.first.id === playerId ? 'first' : 'second';
  const decided = !result?.winner ? 'drawn' : result.winner === side ? 'won' : 'lost';
  return {
    own: players[side],
    opponent: players[side === 'first' ? 'second' : 'first'],
    outcome: status === 'finished' ? decided : status,
  } as const;
}
