import type { Position } from '@crownhead/rules';
import { requirePeerPackage } from '../peers.js';
import type { Player } from './match.js';

/** Its squares count from 0. */
interface PeerMove {
  readonly origin: number;
  readonly destination: number;
  readonly captures: readonly number[];
}

interface PeerGame {
  readonly board: readonly { position?: number; piece?: unknown }[];
}

interface Peer {
  EnglishDraughts: {
    setup(data: { player: string; board: Record<'dark' | 'light' | 'king', number> }): PeerGame;
  };
  EnglishDraughtsComputerFactory: {
    alphaBeta(options: { maxDepth: number }): (game: PeerGame) => Promise<PeerMove>;
  };
}

const COLOURS = { first: 'dark', second: 'light' } as const;
/** Reached only when every line ends the game, and a deeper search costs nothing. */
const MAX_DEPTH = 40;
/** Each ply costs it about this many times as much as the last. */
const GROWTH = 3;

/**
 * The library's alpha-beta player, with its own evaluation and quiescence. It has a depth but no
 * clock, so it is deepened a ply at a time. No search of its is cut short, which would waste its
 * time: what it overspends or saves is carried to its next move, so its mean is the time given.
 */
export function rapidDraughtsPlayer(movetimeMs: number): Player {
  const peer = requirePeerPackage('rapid-draughts/english') as Peer;
  const setUp = gameMaker(peer);
  let savedMs = 0;

  return async (position) => {
    const start = performance.now();
    const game = setUp(position);
    const allowedMs = Math.max(movetimeMs + savedMs / 4, movetimeMs / 2);
    for (let depth = 1; ; depth++) {
      const move = await peer.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth })(game);
      const spentMs = performance.now() - start;
      if (depth < MAX_DEPTH && spentMs * Math.sqrt(GROWTH) < allowedMs) continue;
      savedMs += movetimeMs - spentMs;
      return { move: writeMove(position, move), depth };
    }
  };
}

function gameMaker({ EnglishDraughts }: Peer): (position: Position) => PeerGame {
  const bitOfSquare = new Map<string, number>();
  for (let place = 0; place < 32; place++) {
    const bit = 2 ** place;
    const game = EnglishDraughts.setup({ player: 'dark', board: { dark: bit, light: 0, king: 0 } });
    bitOfSquare.set(nameOf(game.board.find(({ piece }) => piece)!.position!), bit);
  }
  return (position) => {
    const board = { dark: 0, light: 0, king: 0 };
    for (const { square, side, kind } of position.pieces()) {
      board[COLOURS[side]] += bitOfSquare.get(square)!;
      if (kind === 'king') board.king += bitOfSquare.get(square)!;
    }
    return EnglishDraughts.setup({ player: COLOURS[position.turn], board });
  };
}

const nameOf = (square: number) => String(square + 1);

/** It stops a ring of captures one jump short, so a capture is known by its start and its prey. */
function writeMove(position: Position, { origin, destination, captures }: PeerMove): string {
  if (captures.length === 0) return `${nameOf(origin)}-${nameOf(destination)}`;
  const capture = position.legalMoves().find((move) => {
    const played = position.play(move);
    return (
      played.ok &&
      move.startsWith(`${nameOf(origin)}x`) &&
      captures.every((square) => played.captured?.includes(nameOf(square)))
    );
  });
  if (!capture) throw new Error(`rapid-draughts chose an illegal capture in ${position.fen()}.`);
  return capture;
}
