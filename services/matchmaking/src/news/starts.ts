import type { LifecycleRecord } from '@crownhead/contracts';
import { type Database, sql } from '@crownhead/db';
import type { Telling } from './newsroom.js';

/**
 * The news of those games that are not yet among the started ones, to commit along with their rows
 * there. A game's records are in one partition, so only its owner can do both.
 */
export async function newsOfStarts(
  db: Database,
  records: readonly LifecycleRecord[],
): Promise<Telling[]> {
  const starts = records.filter(({ type }) => type === 'GameStarted');
  if (starts.length === 0) return [];
  const ids = [...new Set(starts.map(({ gameId }) => gameId))];
  const tellings = await db.query<Telling>(sql`
    SELECT "playerId", item || jsonb_build_object('gameId', game.id) AS item
    FROM unnest(${ids}::text[]) WITH ORDINALITY AS game (id, place),
    LATERAL (
      SELECT player_id, jsonb_build_object('type', 'Paired', 'ticketId', id)
      FROM matchmaking.tickets WHERE game_id = game.id
      UNION ALL
      SELECT host_id, jsonb_build_object('type', 'InviteAccepted', 'code', code)
      FROM matchmaking.invites WHERE game_id = game.id
      UNION ALL
      SELECT unnest(ARRAY[offered_by, offered_to]),
        jsonb_build_object('type', 'RematchStarted', 'previousGameId', game_id)
      FROM matchmaking.rematches WHERE next_id = game.id
    ) telling ("playerId", item)
    WHERE NOT EXISTS (SELECT FROM matchmaking.started_games WHERE id = game.id)
    ORDER BY place`);
  const seats = starts.flatMap(({ data }) => Object.values(data.players));
  const people = new Set(seats.filter(({ computer }) => !computer).map(({ id }) => id));
  return tellings.filter(({ playerId }) => people.has(playerId));
}
