import type { Game, VariantInfo } from '@crownhead/contracts';
import { pathOf } from '../board/legal-moves.js';
import { restingClock } from './clock-reading.js';
import type { History, PlayedMove } from './history.js';
import { opponentOf } from './sides.js';

/** A game, and when its clocks were read, in `performance.now()`'s time. */
export type TimedGame = Game & { readonly readAt: number };

export interface Move {
  readonly ply: number;
  readonly move: string;
  readonly captured?: readonly string[];
}

/**
 * A game after a move, as far as that can be told without the rules. It has no legal moves, and
 * misses a crowning in the middle of a capture, until the server's own answer replaces it.
 */
export function afterMove(
  game: TimedGame,
  { board }: VariantInfo,
  { ply, move, captured = [] }: Move,
): TimedGame {
  if (game.status !== 'playing' || ply !== game.ply + 1) return game;
  const { turn, score } = game;
  const path = pathOf(move);
  const end = path.at(-1) ?? '';
  const farRow = turn === board.nearSide ? board.rows - 1 : 0;
  const crowns = board.squares.some(({ name, row }) => name === end && row === farRow);
  const taken = game.pieces.filter(({ square }) => captured.includes(square));
  const points = taken.reduce((sum, { value = 0 }) => sum + value, 0);
  const moved = (piece: Game['pieces'][number]) => ({
    ...piece,
    square: end,
    kind: piece.kind === 'man' && crowns ? ('king' as const) : piece.kind,
  });
  return {
    ...game,
    ply,
    turn: opponentOf(turn),
    lastMove: move,
    pieces: game.pieces
      .filter((piece) => !taken.includes(piece))
      .map((piece) => (piece.square === path[0] ? moved(piece) : piece)),
    score: score && { ...score, [turn]: score[turn] + points },
    legalMoves: [],
    moveDetails: [],
    mustCapture: [],
    drawOffer: game.drawOffer?.by === turn ? game.drawOffer : null,
  };
}

function afterEvent(game: TimedGame, variant: VariantInfo, played: PlayedMove): TimedGame {
  const next = afterMove(game, variant, played);
  if (next === game || !game.clock) return next;
  const clock = {
    ...game.clock,
    [played.side]: restingClock(game.timeControl, played.clock),
    running: next.ply >= 2 && !next.players[next.turn].bot ? next.turn : null,
    deadline: null,
  };
  return { ...next, clock, readAt: played.heardAt };
}

/** A game with the moves whose events have come since it was read, which saves a round trip. */
export function caughtUp(game: TimedGame, variant: VariantInfo, history: History): TimedGame {
  if (history.takeBackSeq > game.seq) return game;
  return history.moves
    .filter(({ seq }) => seq > game.seq)
    .reduce((before, played) => afterEvent(before, variant, played), game);
}
