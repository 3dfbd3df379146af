import type { Game, GameEvent } from '@crownhead/contracts';

function detailOf(event: GameEvent, players: Game['players']): string {
  switch (event.type) {
    case 'GameCreated':
      return event.data.variant;
    case 'MovePlayed': {
      const { ply, side, move, sums } = event.data;
      return `${ply}. ${players[side].colour} ${move}${sums ? `  (${sums.join(', ')})` : ''}`;
    }
    case 'ClockCredited':
      return `${event.data.creditMs} ms to ${players[event.data.side].colour}`;
    case 'GameEnded':
      return event.data.reason;
    default:
      return '';
  }
}

export function describeEvent(event: GameEvent, { players }: Game): string {
  const { seq, hash, type } = event;
  const columns = [String(seq).padStart(4), hash.slice(0, 8), type.padEnd(13)];
  return [...columns, detailOf(event, players)].join('  ').trimEnd();
}

export function describeResult({ result, abortReason, players, ply, score }: Game): string {
  if (!result) return `Aborted (${abortReason}).`;
  const winner = result.winner && players[result.winner];
  const verdict = winner ? `${winner.nickname} (${winner.colour}) wins` : 'Drawn';
  const points = score ? `, with the score at ${score.first}-${score.second}` : '';
  return `${verdict} (${result.reason}) after ${ply} plies${points}.`;
}
