import { raw, type Sql, sql } from '@crownhead/db';

/*
 * A watermark says what the database had committed, not what time it was. An event's time would not
 * do: a void may be stored long after later events of other partitions, and after an export that
 * was given a later time. So a watermark is the oldest transaction still open, before any row is
 * read. Whatever the export cannot see is written by that transaction or a later one, and Postgres
 * keeps with each row, as `xmin`, the transaction that wrote it.
 */

/** A row holds only 32 bits of its transaction's number, which can be compared this far apart. */
const COMPARABLE = 1_000_000_000n;

export interface Present {
  /**
   * Names the server and the tables. Another server numbers its transactions afresh. A promoted
   * replica, which keeps the identifier but starts a timeline, uses again the numbers of those that
   * it never got. A rebuild brings in tables whose rows were written before anybody could read them.
   */
  readonly source: string;
  readonly oldestOpen: string;
}

export const PRESENT = sql`
  SELECT left(encode(sha256(convert_to(concat_ws(' ', system_identifier, timeline_id,
      to_regclass('analytics.games')::oid, to_regclass('analytics.game_ratings')::oid
    ), 'UTF8')), 'hex'), 8) AS source,
    pg_snapshot_xmin(pg_current_snapshot())::text AS "oldestOpen"
  FROM pg_control_system(), pg_control_checkpoint()`;

export const watermarkOf = ({ source, oldestOpen }: Present): string => `w${source}-${oldestOpen}`;

/** A condition on a game `g`. Where a watermark cannot be compared, every game has changed. */
export function changedSince(since: string, present: Present): Sql {
  if (!since.startsWith('w')) return sql`g.changed_at >= ${new Date(since)}`;
  const [source, number = ''] = since.slice(1).split('-');
  const distance = BigInt(present.oldestOpen) - BigInt(number);
  if (source !== present.source || distance < 0n || distance > COMPARABLE) return sql`true`;

  const first = String(BigInt.asUintN(32, BigInt(number)));
  const isNew = (row: string) => sql`age(${raw(row)}.xmin) BETWEEN 0 AND age(${first}::xid)`;
  // A game's ratings come from another topic, at a time of their own.
  return sql`(${isNew('g')} OR
    (SELECT ${isNew('r')} FROM analytics.game_ratings r WHERE r.game_id = g.id))`;
}
