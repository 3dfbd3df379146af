import { type LifecycleRecord, lifecycleRecord } from '@crownhead/contracts';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import {
  type EndedRow,
  finishedGameOf,
  finishedRow,
  movesRow,
  startedRow,
  voidedRow,
} from './game-rows.js';
import { type Endings, type FinishedGame, insertInto } from './projection.js';
import type { Part, Projection } from './projection.js';

const CHANGING_COLUMNS = `seq status changed_at started_at ended_at voided_at void_reason winner
  reason plies duration_ms first_spent_ms second_spent_ms opening_ms middle_ms`.split(/\s+/);
const CHANGES = raw(CHANGING_COLUMNS.map((name) => `${name} = excluded.${name}`).join(', '));

/** What is stored of the games that some records are about, by game id. */
export interface Known {
  readonly seqs: Map<string, number>;
  /** Of those that a record voids, and that are not void yet. */
  readonly endings: Map<string, FinishedGame>;
}

async function readKnown(db: Database, records: readonly LifecycleRecord[]): Promise<Known> {
  // Looked up one by one: a plan that was prepared while the table was empty would scan it.
  const select = <Row extends object>(wanted: readonly LifecycleRecord[], lookUp: Sql) =>
    wanted.length === 0
      ? []
      : db.query<Row>(sql`
          SELECT found.* FROM unnest(${wanted.map(({ gameId }) => gameId)}::text[]) AS wanted (id),
            LATERAL (${lookUp} LIMIT 1) found`);
  const seqs = await select<{ id: string; seq: number }>(
    records.filter(({ type }) => type !== 'GameStarted'),
    sql`SELECT id, seq FROM analytics.games WHERE id = wanted.id`,
  );
  const endings = await select<EndedRow>(
    records.filter(({ type }) => type === 'GameVoided'),
    sql`
      SELECT * FROM analytics.games, analytics.game_moves
      WHERE id = wanted.id AND game_id = wanted.id AND voided_at IS NULL`,
  );
  return {
    seqs: new Map(seqs.map(({ id, seq }) => [id, seq])),
    endings: new Map(endings.map((row) => [row.id, finishedGameOf(row)])),
  };
}

/** Drops the repeats among some records, and gives the last row of each game. Updates `known`. */
export function settle(known: Known, records: readonly LifecycleRecord[]) {
  const rows = new Map<string, object>();
  const endings: Endings = { finished: [], voided: [] };
  for (const record of records) {
    const { gameId, seq } = record;
    if (seq <= (known.seqs.get(gameId) ?? 0)) continue;
    known.seqs.set(gameId, seq);
    if (record.type === 'GameStarted') {
      rows.set(gameId, startedRow(record));
    } else if (record.type === 'GameFinished') {
      rows.set(gameId, finishedRow(record));
      known.endings.set(gameId, record);
      endings.finished.push(record);
    } else {
      const game = known.endings.get(gameId);
      if (!game) continue;
      rows.set(gameId, voidedRow(game, record));
      known.endings.delete(gameId);
      endings.voided.push(game);
    }
  }
  return { rows: [...rows.values()], endings };
}

/** A game's records are all in one partition, so no other copy changes a row that was read here. */
export const gamesWith = (parts: readonly Part[]): Projection<LifecycleRecord> => ({
  topic: 'game.lifecycle',
  record: lifecycleRecord,
  tables: ['analytics.games', 'analytics.game_moves', ...parts.flatMap(({ tables }) => tables)],
  async writes(db, records) {
    const { rows, endings } = settle(await readKnown(db, records), records);
    const writes = [
      sql`${insertInto('analytics.games', rows)}
        ON CONFLICT (id) DO UPDATE SET ${CHANGES} WHERE excluded.seq > known.seq`,
    ];
    if (endings.finished.length + endings.voided.length === 0) return writes;
    const moves = endings.finished.map(movesRow);
    writes.push(sql`${insertInto('analytics.game_moves', moves)} ON CONFLICT DO NOTHING`);
    for (const part of parts) writes.push(...(await part.writes(db, endings)));
    return writes;
  },
});
