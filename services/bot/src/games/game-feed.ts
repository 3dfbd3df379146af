import { type GameEvent, gameEventSchema } from '@crownhead/contracts';
import { type Database, sql } from '@crownhead/db';
import type { Changes, Feed, LogRecord, Work } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import { z } from 'zod';
import type { Turns } from '../thinking/turns.js';
import {
  computerSideIn,
  type FollowedGame,
  type FollowedGames,
  recordsToFollow,
} from './followed.js';
import { GameChanges, type Standing } from './game-changes.js';

const eventSchema = z.compile(gameEventSchema);

/** Keeps the events of the games that computers are playing, and tells `turns` of each change. */
export class GameFeed implements Feed<FollowedGames, GameEvent> {
  readonly topic = 'game.events';
  readonly watchesEpoch = true;
  readonly parse = (json: unknown): GameEvent => eventSchema.parse(json);
  private readonly logger = new Logger('BotGames');

  constructor(
    private readonly db: Database,
    private readonly turns?: Turns,
  ) {}

  select(records: readonly LogRecord[], followed?: FollowedGames): LogRecord[] {
    return recordsToFollow(records, followed?.byId ?? new Map());
  }

  async open(partition: number): Promise<FollowedGames> {
    const rows = await this.db.query<FollowedGame & { standing: Standing }>(sql`
      SELECT id, partition, side, seq, standing FROM bot.games
      WHERE partition = ${partition} AND standing IN ('due', 'waiting')`);
    const byId: FollowedGames['byId'] = new Map();
    for (const { standing, ...game } of rows) {
      byId.set(game.id, game);
      if (standing === 'due') this.turns?.add(game);
    }
    return { partition, byId };
  }

  close({ byId }: FollowedGames): void {
    for (const id of byId.keys()) this.turns?.drop(id);
  }

  async process(work: readonly Work<FollowedGames, GameEvent>[]): Promise<Changes> {
    const known = await this.knownAmongCreated(work);
    const changes = new GameChanges();
    for (const { memory, items } of work) {
      for (const event of items) {
        const { gameId: id, seq } = event;
        const side = computerSideIn(event);
        if (side && !known.has(id)) {
          known.add(id);
          memory.byId.set(id, { id, partition: memory.partition, side, seq: 0 });
        }
        const game = memory.byId.get(id);
        if (!game || seq <= game.seq) continue;
        if (seq > game.seq + 1) this.logger.error(`Game ${id} lacks the event before ${seq}`);
        game.seq = seq;
        if (changes.add(game, event) === 'ended') memory.byId.delete(id);
      }
    }
    return {
      writes: changes.writes(),
      committed: () => {
        for (const [game, standing] of changes.standings)
          if (standing === 'due') this.turns?.add(game);
          else this.turns?.drop(game.id);
      },
    };
  }

  /** The log may repeat a game's early events after its last, and those must not revive it. */
  private async knownAmongCreated(work: readonly Work<FollowedGames, GameEvent>[]) {
    const ids = work.flatMap(({ items }) =>
      items.filter(computerSideIn).map(({ gameId }) => gameId),
    );
    if (ids.length === 0) return new Set<string>();
    const rows = await this.db.query<{ id: string }>(
      sql`SELECT id FROM bot.games WHERE id = ANY(${ids})`,
    );
    return new Set(rows.map(({ id }) => id));
  }
}
