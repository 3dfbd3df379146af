import { type GameSummary, partitionOfGame, toInstant } from '@crownhead/contracts';
import { type GameState, snapshotOf } from '@crownhead/referee';

/** A row of `game.live_games`, for a game in play. */
export const liveRow = ({ id, setup }: GameState) => ({
  id,
  partition: partitionOfGame(id),
  timed: setup.timeControl.kind !== 'none',
});

/** A row of `game.summaries`, for a game that has just started, ended or been voided. */
export function summaryRow(state: GameState) {
  const { id, ply, ...game } = snapshotOf(state).game;
  const { variant, options, timeControl, mode, status, createdAt, players } = game;
  const summary: GameSummary = {
    gameId: id,
    ...{ variant, options, timeControl, mode, status, createdAt, players },
    result: game.result,
    abortReason: game.abortReason,
    endedAt: state.endedAt === null ? null : toInstant(state.endedAt),
    plies: state.ending && ply,
  };
  // Whoever has a game's id can watch it, so the id of a private game is not given to strangers.
  const listed = mode === 'quick' || mode === 'ranked';
  return {
    id,
    variant,
    first_id: players.first.id,
    second_id: players.second.id,
    created_at_ms: state.createdAt,
    listed,
    on_show: listed && !state.ending,
    summary,
  };
}
