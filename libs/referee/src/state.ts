import type { GameEnding, GameSetup } from '@crownhead/contracts';
import type { Position, Side, Variant } from '@crownhead/rules';
import type { Lag } from './lag.js';
import type { Turn } from './turn.js';

/** A linked list, so that a move copies none of the history. */
export interface PlayedPly {
  readonly move: string;
  readonly spentMs: number;
  readonly previous: PlayedPly | null;
}

export interface GameState {
  readonly id: string;
  readonly seq: number;
  /** The hash of event `seq`. */
  readonly hash: string;
  readonly setup: GameSetup;
  readonly variant: Variant;
  readonly createdAt: number;
  readonly position: Position;
  readonly lastPly: PlayedPly | null;
  readonly turn: Turn;
  readonly lag: Lag;
  readonly drawOffer: { readonly by: Side; readonly seq: number } | null;
  /** The ply at which each side last offered a draw. */
  readonly offeredAt: Readonly<Record<Side, number | null>>;
  readonly takeBacks: number;
  readonly ending: GameEnding | null;
  readonly endedAt: number | null;
  readonly voided: boolean;
}

export function pliesOf(state: GameState): PlayedPly[] {
  const plies: PlayedPly[] = [];
  for (let ply = state.lastPly; ply; ply = ply.previous) plies.push(ply);
  return plies.reverse();
}

export function sideOf({ setup: { players } }: GameState, playerId: string): Side | undefined {
  if (players.first.id === playerId) return 'first';
  return players.second.id === playerId ? 'second' : undefined;
}
