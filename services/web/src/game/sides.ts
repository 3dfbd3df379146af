import type { Game } from '@crownhead/contracts';

export type Side = Game['turn'];

export const opponentOf = (side: Side): Side => (side === 'first' ? 'second' : 'first');

/** Undefined for a spectator. */
export const sideOf = ({ players }: Game, playerId: string | undefined): Side | undefined =>
  (['first', 'second'] as const).find((side) => players[side].id === playerId);

/** Zero or less, if that side has not moved. */
export const lastPlyOf = (side: Side, { ply, turn }: Pick<Game, 'ply' | 'turn'>): number =>
  turn === side ? ply - 1 : ply;
