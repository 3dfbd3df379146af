import { adminChunk } from '@crownhead/contracts';
import { type Sql, sql, textArray } from '@crownhead/db';
import type { Chunk, LogRecord } from '@crownhead/log';
import { type Decision, rulingIn } from '@crownhead/referee';
import { lifecycleOf } from './lifecycle.js';
import type { Signature, Signer } from './signer.js';
import { liveRow, summaryRow } from './summary.js';

function recordsOf(byPartition: Map<number, LogRecord[]>, partition: number): LogRecord[] {
  let records = byPartition.get(partition);
  if (!records) byPartition.set(partition, (records = []));
  return records;
}

/** Gathers what the events of one commit add to the journal, its projections and the outbox. */
export class JournalBatch {
  /** How many events there are of each type. */
  readonly counts: Record<string, number> = {};
  private readonly gameIds: string[] = [];
  private readonly seqs: number[] = [];
  private readonly bodies: string[] = [];
  private readonly events = new Map<number, LogRecord[]>();
  private readonly lifecycle = new Map<number, LogRecord[]>();
  private readonly started = new Map<string, ReturnType<typeof liveRow>>();
  private readonly summaries = new Map<string, ReturnType<typeof summaryRow>>();
  private readonly signatures: Signature[] = [];
  private readonly rulings: Chunk[] = [];

  constructor(private readonly signer: Signer) {}

  add(partition: number, { state, events }: Decision): void {
    const { id } = state;
    for (const { event, json } of events) {
      this.counts[event.type] = (this.counts[event.type] ?? 0) + 1;
      this.gameIds.push(id);
      this.seqs.push(event.seq);
      this.bodies.push(json);
      recordsOf(this.events, partition).push({ key: id, value: json });
      if (event.type !== 'GameCreated' && event.type !== 'GameEnded' && event.type !== 'GameVoided')
        continue;

      this.summaries.set(id, summaryRow(state));
      recordsOf(this.lifecycle, partition).push({
        key: id,
        value: JSON.stringify(lifecycleOf(event, state)),
      });
      if (event.type === 'GameCreated') {
        this.started.set(id, liveRow(state));
      } else {
        this.started.delete(id);
        this.signatures.push(this.signer.sign(event));
        const { seq, type, at, actor } = event;
        const detail = rulingIn(event)?.reason;
        if (detail)
          this.rulings.push(
            adminChunk({ id: `${id}.${seq}`, type, at, actor, subject: id, detail }),
          );
      }
    }
  }

  /**
   * A row that outlived its event, which only damage can cause, must not fail the commit of every
   * game. Such a signature stays, as the proof of what was there.
   */
  writes(): Sql[] {
    const writes: Sql[] = [];
    if (this.bodies.length > 0)
      writes.push(sql`
        INSERT INTO game.events (game_id, seq, body)
        SELECT unnest(${textArray(this.gameIds)}), unnest(${`{${this.seqs.join()}}`}::int[]), unnest(${textArray(this.bodies)})`);
    if (this.started.size > 0)
      writes.push(sql`
        INSERT INTO game.live_games
        SELECT * FROM json_populate_recordset(NULL::game.live_games, ${JSON.stringify([...this.started.values()])})
        ON CONFLICT DO NOTHING`);
    if (this.summaries.size > 0)
      writes.push(sql`
        INSERT INTO game.summaries
        SELECT * FROM json_populate_recordset(NULL::game.summaries, ${JSON.stringify([...this.summaries.values()])})
        ON CONFLICT (id) DO UPDATE SET on_show = excluded.on_show, summary = excluded.summary`);
    if (this.signatures.length > 0)
      writes.push(
        sql`DELETE FROM game.live_games WHERE id = ANY(${textArray(this.signatures.map(({ gameId }) => gameId))})`,
        sql`
          INSERT INTO game.signatures (game_id, seq, key_id, signature)
          SELECT * FROM json_to_recordset(${JSON.stringify(this.signatures)})
            AS signed ("gameId" text, seq int, "keyId" text, signature text)
          ON CONFLICT DO NOTHING`,
      );
    return writes;
  }

  outbox(): Chunk[] {
    const chunks = [...this.rulings];
    for (const [partition, records] of this.events)
      chunks.push({ topic: 'game.events', partition, records });
    for (const [partition, records] of this.lifecycle)
      chunks.push({ topic: 'game.lifecycle', partition, records });
    return chunks;
  }
}
