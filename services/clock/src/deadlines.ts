import { type GameEvent, gameEventSchema } from '@crownhead/contracts';
import { type Database, sql, textArray } from '@crownhead/db';
import type { Changes, Feed, Work } from '@crownhead/log';
import { deadlineAfter } from '@crownhead/referee';
import { z } from 'zod';
import { latestOfEachGame } from './latest-events.js';

const eventSchema = z.compile(gameEventSchema);

export interface Deadline {
  readonly seq: number;
  readonly dueAt: number;
  /** When expiry was last asked for, if ever. */
  askedAt?: number;
}

export interface PartitionDeadlines {
  readonly partition: number;
  readonly byGame: Map<string, Deadline>;
}

/** Keeps the table of running games. */
export class Deadlines implements Feed<PartitionDeadlines, GameEvent> {
  readonly topic = 'game.events';
  readonly watchesEpoch = true;
  readonly select = latestOfEachGame;
  readonly parse = (json: unknown): GameEvent => eventSchema.parse(json);

  constructor(private readonly db: Database) {}

  async open(partition: number): Promise<PartitionDeadlines> {
    const rows = await this.db.query<Deadline & { gameId: string }>(sql`
      SELECT game_id AS "gameId", seq, due_at_ms::float8 AS "dueAt" FROM clock.deadlines
      WHERE partition = ${partition}`);
    return {
      partition,
      byGame: new Map(rows.map(({ gameId, ...deadline }) => [gameId, deadline])),
    };
  }

  async process(work: readonly Work<PartitionDeadlines, GameEvent>[]): Promise<Changes> {
    const endedBefore = await this.endedAmong(work);
    const running = new Map<string, Deadline & { partition: number }>();
    const ended = new Set<string>();
    for (const { memory, items } of work) {
      for (const event of items) {
        const { gameId, seq } = event;
        if (ended.has(gameId) || endedBefore.has(gameId)) continue;
        if (seq <= (memory.byGame.get(gameId)?.seq ?? 0)) continue;
        const dueAt = deadlineAfter(event);
        if (dueAt === null) {
          memory.byGame.delete(gameId);
          running.delete(gameId);
          ended.add(gameId);
        } else {
          const deadline = { seq, dueAt, partition: memory.partition };
          memory.byGame.set(gameId, deadline);
          running.set(gameId, deadline);
        }
      }
    }
    const deadlines = [...running.values()];
    return {
      writes: [
        sql`DELETE FROM clock.deadlines WHERE game_id = ANY(${textArray([...ended])})`,
        sql`INSERT INTO clock.ended_games SELECT unnest(${textArray([...ended])})`,
        sql`
          INSERT INTO clock.deadlines (game_id, partition, seq, due_at_ms)
          SELECT * FROM unnest(
            ${textArray([...running.keys()])},
            ${deadlines.map(({ partition }) => partition)}::int[],
            ${deadlines.map(({ seq }) => seq)}::int[],
            ${deadlines.map(({ dueAt }) => dueAt)}::bigint[])
          ON CONFLICT (game_id) DO UPDATE SET seq = excluded.seq, due_at_ms = excluded.due_at_ms`,
      ],
    };
  }

  private async endedAmong(
    work: readonly Work<PartitionDeadlines, GameEvent>[],
  ): Promise<Set<string>> {
    const unknown = work.flatMap(({ memory, items }) =>
      items.map(({ gameId }) => gameId).filter((gameId) => !memory.byGame.has(gameId)),
    );
    if (unknown.length === 0) return new Set();
    const rows = await this.db.query<{ id: string }>(
      sql`SELECT game_id AS id FROM clock.ended_games WHERE game_id = ANY(${textArray(unknown)})`,
    );
    return new Set(rows.map(({ id }) => id));
  }
}
