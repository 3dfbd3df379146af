import type { GameEvent } from '@crownhead/contracts';
import { type Sql, sql, textArray } from '@crownhead/db';
import { type FollowedGame, mayCallForAction } from './followed.js';

/** `due` while the computer may have something to do. */
export type Standing = 'due' | 'waiting' | 'ended';

/** What the events of one commit do to the bot's tables. */
export class GameChanges {
  readonly standings = new Map<FollowedGame, Standing>();
  private readonly events: GameEvent[] = [];

  add(game: FollowedGame, event: GameEvent): Standing {
    const live = mayCallForAction(event, game) ? 'due' : 'waiting';
    const standing = event.type === 'GameEnded' ? 'ended' : live;
    this.standings.set(game, standing);
    this.events.push(event);
    return standing;
  }

  writes(): Sql[] {
    if (this.events.length === 0) return [];
    const games = [...this.standings].map(([game, standing]) => ({ ...game, standing }));
    const ended = new Set(games.filter(({ standing }) => standing === 'ended').map(({ id }) => id));
    const kept = this.events.filter(({ gameId }) => !ended.has(gameId));
    return [
      sql`
        INSERT INTO bot.games
        SELECT * FROM json_populate_recordset(NULL::bot.games, ${JSON.stringify(games)})
        ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, standing = excluded.standing`,
      sql`
        INSERT INTO bot.events (game_id, seq, body)
        SELECT * FROM unnest(
          ${textArray(kept.map(({ gameId }) => gameId))},
          ${kept.map(({ seq }) => seq)}::int[],
          ${textArray(kept.map((event) => JSON.stringify(event)))})`,
      sql`DELETE FROM bot.events WHERE game_id = ANY(${textArray([...ended])})`,
    ];
  }
}
