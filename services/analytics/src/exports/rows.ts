import type { ExportedGame, ExportedMove } from '@crownhead/contracts';
import { writePdn } from '@crownhead/pdn';
import { variants } from '@crownhead/rules';
import type { GameRow } from '../projections/game-rows.js';

type Rating = `${'first' | 'second'}_${'before' | 'after'}`;

/** The row of a game that has ended, with its ratings, and its moves where they were asked for. */
export interface StoredGame extends GameRow, Record<Rating, number | null> {
  status: ExportedGame['status'];
  ended_at: Date;
  reason: ExportedGame['reason'];
  plies: number;
  voided_at: Date | null;
  moves?: string[] | null;
  spent_ms?: number[] | null;
}

/** By player id; null for one who has been erased. */
export type Names = ReadonlyMap<string, string | null>;

export const peopleIn = (games: readonly StoredGame[]): string[] =>
  games.flatMap((game) => [
    ...(game.first_computer ? [] : [game.first_id]),
    ...(game.second_computer ? [] : [game.second_id]),
  ]);

export const gameRow = (game: StoredGame, names: Names): ExportedGame => ({
  gameId: game.id,
  variant: game.variant,
  mode: game.mode,
  status: game.status,
  startedAt: game.started_at.toISOString(),
  endedAt: game.ended_at.toISOString(),
  result: game.status === 'aborted' ? null : (game.winner ?? 'draw'),
  reason: game.reason,
  plies: game.plies,
  firstId: game.first_id,
  firstNickname: names.get(game.first_id) ?? null,
  firstComputer: game.first_computer,
  firstRatingBefore: game.first_before,
  firstRatingAfter: game.first_after,
  secondId: game.second_id,
  secondNickname: names.get(game.second_id) ?? null,
  secondComputer: game.second_computer,
  secondRatingBefore: game.second_before,
  secondRatingAfter: game.second_after,
  clock: game.clock,
  mainMs: game.main_ms,
  incrementMs: game.increment_ms,
  periods: game.periods,
  periodMs: game.period_ms,
  options: JSON.stringify(game.options),
  voidedAt: game.voided_at?.toISOString() ?? null,
  voidReason: game.void_reason,
});

export const moveRows = (game: StoredGame): ExportedMove[] =>
  (game.moves ?? []).map((move, index) => {
    const isFirst = index % 2 === 0;
    return {
      gameId: game.id,
      ply: index + 1,
      side: isFirst ? 'first' : 'second',
      playerId: isFirst ? game.first_id : game.second_id,
      computer: isFirst ? game.first_computer : game.second_computer,
      move,
      spentMs: game.spent_ms?.[index] ?? 0,
      variant: game.variant,
      status: game.status,
    };
  });

/** The same text as the game's own PDN. */
export function pdnOf(game: StoredGame, names: Names): string {
  const variant = variants.find(({ id }) => id === game.variant);
  if (!variant) throw new Error(`${game.id} is of ${game.variant}, which this version lacks`);
  const nameOf = (id: string, level: string | null) =>
    level ? `Computer (${level})` : (names.get(id) ?? '?');
  return writePdn({
    variant,
    options: game.options,
    moves: game.moves ?? [],
    winner: game.status === 'finished' ? (game.winner ?? 'draw') : null,
    names: {
      first: nameOf(game.first_id, game.first_computer),
      second: nameOf(game.second_id, game.second_computer),
    },
    tags: {
      Event: `Crownhead ${game.mode} game`,
      Date: game.started_at.toISOString().slice(0, 10).replaceAll('-', '.'),
      GameId: game.id,
      Termination: game.status === 'voided' ? game.status : game.reason,
    },
  });
}
