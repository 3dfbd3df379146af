import type { Uptime } from '@crownhead/clocks';
import {
  type EventOf,
  type GameEvent,
  gameEventSchema,
  type GameSetup,
} from '@crownhead/contracts';
import { Database, sql, textArray } from '@crownhead/db';
import { Inject, Injectable } from '@nestjs/common';

const parse = ({ body }: { body: string }) => JSON.parse(body) as GameEvent;

/** For reads of many games, which one damaged row must not fail. */
function readable(row: { body: string }): GameEvent[] {
  try {
    return [gameEventSchema.parse(parse(row))];
  } catch {
    return [];
  }
}

export interface Outline {
  readonly players: GameSetup['players'];
  endedAt?: number;
}

/** Reads what has been committed. Any copy of the service can. */
@Injectable()
export class Journal {
  constructor(@Inject(Database) private readonly db: Database) {}

  async eventsOf(gameId: string, after = 0, limit: number | null = null): Promise<GameEvent[]> {
    const rows = await this.db.query<{ body: string }>(sql`
      SELECT body FROM game.events WHERE game_id = ${gameId} AND seq > ${after}
      ORDER BY seq LIMIT ${limit}`);
    return rows.map(parse);
  }

  /** Each game's events as they are stored. A game that does not exist is left out. */
  async logsOf(gameIds: readonly string[]): Promise<Map<string, string[]>> {
    const rows = await this.db.query<{ id: string; body: string }>(sql`
      SELECT game_id AS id, body FROM game.events WHERE game_id = ANY(${textArray(gameIds)})
      ORDER BY game_id, seq`);
    const logs = new Map<string, string[]>();
    for (const { id, body } of rows) {
      const log = logs.get(id);
      if (log) log.push(body);
      else logs.set(id, [body]);
    }
    return logs;
  }

  /** A game that does not exist is left out. */
  async setupsOf(gameIds: readonly string[]): Promise<Map<string, GameSetup>> {
    const rows = await this.db.query<{ body: string }>(sql`
      SELECT body FROM game.events WHERE game_id = ANY(${textArray(gameIds)}) AND seq = 1`);
    const creations = rows.map(parse) as EventOf<'GameCreated'>[];
    return new Map(creations.map(({ gameId, data }) => [gameId, data]));
  }

  /** Who plays each game, and when it ended. A game that does not exist is left out. */
  async outlinesOf(gameIds: readonly string[]): Promise<Map<string, Outline>> {
    // Only a void follows the end, so the end is one of the last two events.
    const rows = await this.db.query<{ body: string }>(sql`
      SELECT body FROM unnest(${textArray(gameIds)}) AS wanted (id), LATERAL (
        (SELECT seq, body FROM game.events WHERE game_id = id AND seq = 1) UNION ALL
        (SELECT seq, body FROM game.events WHERE game_id = id ORDER BY seq DESC LIMIT 2)) found
      ORDER BY seq`);
    const outlines = new Map<string, Outline>();
    for (const { gameId, type, at, data } of rows.flatMap(readable)) {
      const outline = outlines.get(gameId);
      if (type === 'GameCreated') outlines.set(gameId, { players: data.players });
      else if (type === 'GameEnded' && outline) outline.endedAt = Date.parse(at);
    }
    return outlines;
  }

  /** 0 for a game that does not exist. */
  async lastSeqs(gameIds: readonly string[]): Promise<number[]> {
    const rows = await this.db.query<{ seq: number | null }>(sql`
      SELECT (SELECT max(seq) FROM game.events WHERE game_id = id) AS seq
      FROM unnest(${textArray(gameIds)}) WITH ORDINALITY AS wanted (id, place) ORDER BY place`);
    return rows.map(({ seq }) => seq ?? 0);
  }

  /** A game's last `seq`, with its partition's time as of the same commit. */
  async head(
    gameId: string,
    partition: number,
  ): Promise<{ seq: number; uptime: Uptime } | undefined> {
    const [head] = await this.db.query<{ seq: number | null; uptime: Uptime }>(sql`
      SELECT (SELECT max(seq) FROM game.events WHERE game_id = ${gameId}) AS seq, state AS uptime
      FROM game.partitions WHERE topic = 'game.commands' AND partition = ${partition}`);
    return head?.seq ? { seq: head.seq, uptime: head.uptime } : undefined;
  }

  async timedGamesOf(partition: number): Promise<string[]> {
    const rows = await this.db.prisma.liveGame.findMany({
      where: { partition, timed: true },
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  async countPartitions(): Promise<number> {
    const [row] = await this.db.query<{ last: number | null }>(
      sql`SELECT max(partition) AS last FROM game.partitions`,
    );
    return (row?.last ?? -1) + 1;
  }
}
