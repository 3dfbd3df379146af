import type { Game } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { client } from '../api/client.js';
import type { Move } from './foresee.js';
import type { History } from './history.js';

export interface OwnMove {
  /** Sent, and neither refused nor yet among the game's events. */
  readonly pending?: Move;
  /** Why the move was put back. It lasts until the game goes on. */
  readonly error?: unknown;
  play(move: string): void;
}

export function useOwnMove(game: Game, history: History): OwnMove {
  const [last, setLast] = useState<{ move: Move; seq: number; error?: unknown }>();
  const positionSeq = Math.max(history.moves.at(-1)?.seq ?? 0, history.takeBackSeq);
  const isCurrent =
    last && game.status === 'playing' && game.ply < last.move.ply && positionSeq <= last.seq;
  return {
    pending: isCurrent && !last.error ? last.move : undefined,
    error: isCurrent ? last.error : undefined,
    play(move) {
      const ply = game.ply + 1;
      const captured = game.moveDetails.find((detail) => detail.move === move)?.captured;
      const sent = { move: { ply, move, captured }, seq: game.seq };
      setLast(sent);
      client
        .move({ gameId: game.id, ply, move })
        .catch((error: unknown) => setLast((now) => (now === sent ? { ...sent, error } : now)));
    },
  };
}
