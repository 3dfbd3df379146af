import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { adminChunk, OPERATOR } from '@crownhead/contracts';
import { type Database, join, sql } from '@crownhead/db';
import type pg from 'pg';
import type { Log } from '../log.js';
import { addToOutbox } from '../outbox.js';
import { stepsOf } from '../partition-table.js';
import type { Rebuildable, Replay, Report, Workbench } from './rebuildable.js';
import { Session } from './session.js';
import { Shadows } from './shadows.js';

/** A round that reads fewer than this leaves a tail that is short enough to read under lock. */
const SHORT_ROUND = 500;
/** A rebuild that cannot gain on the service has to hold it up in the end. */
const MOST_ROUNDS = 10;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;
const TRIES_BEFORE_TELLING = 3;
const GAVE_WAY = /^(55P03|40P01)$/;

export interface RebuildTools {
  readonly db: Database;
  readonly log: Log;
  readonly report: Report;
}

/** A replay into shadow tables while the service goes on, and then a swap in one short transaction. */
class Rebuild {
  private readonly shadows: Shadows;
  private readonly bench: Workbench;
  private readonly replay: Replay;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly projection: Rebuildable,
    private readonly session: Session,
    tools: RebuildTools,
  ) {
    this.shadows = new Shadows(session, projection.service, projection.tables);
    this.bench = {
      ...tools,
      shadow: this.shadows.db,
      live: session.asDatabase(),
      write: async (writes) => {
        await this.writing;
        if (writes.length === 0) return;
        // Postgres stores this batch while the next is parsed. Its failure is met at the next wait.
        this.writing = this.shadows.db.query(sql`WITH ${join(stepsOf(writes))} SELECT`);
        this.writing.catch(() => {});
      },
    };
    this.replay = projection.replay(this.bench);
  }

  async run(): Promise<void> {
    await this.awaitTurn();
    try {
      await this.shadows.create();
      await this.runRound();
      await this.shadows.analyse();
      await this.lock();
      await this.swap();
    } catch (error) {
      // If the connection is what failed, the next rebuild drops them.
      await this.session
        .run('ROLLBACK')
        .then(() => this.shadows.drop())
        .catch(() => {});
      throw error;
    }
  }

  private async awaitTurn(): Promise<void> {
    const { service } = this.projection;
    const key = [`crownhead rebuild ${service}`];
    const [lock] = await this.session.run<{ held: boolean }>(
      'SELECT pg_try_advisory_lock(hashtext($1)) AS held',
      key,
    );
    if (lock?.held) return;
    this.bench.report.tell(`Waiting for another rebuild of ${service} to end.`);
    await this.session.run('SELECT pg_advisory_lock(hashtext($1))', key);
  }

  private async catchUp(): Promise<number> {
    const count = await this.replay.catchUp();
    await this.writing;
    return count;
  }

  private async runRound(): Promise<number> {
    const count = await this.catchUp();
    await this.projection.settle?.(this.shadows.db);
    return count;
  }

  /** Ends in a transaction that has every lock which the swap needs. */
  private async lock(): Promise<void> {
    for (let tries = 0; ; tries++) {
      for (let round = 0; round < MOST_ROUNDS; round++)
        if ((await this.runRound()) < SHORT_ROUND) break;
      try {
        await this.session.run('BEGIN ISOLATION LEVEL READ COMMITTED');
        await this.shadows.lock();
        await this.replay.fence?.();
        return;
      } catch (error) {
        if (!GAVE_WAY.test((error as pg.DatabaseError).code ?? '')) throw error;
      }
      await this.session.run('ROLLBACK');
      if (tries === TRIES_BEFORE_TELLING)
        this.bench.report.tell(`Waiting for a long query or export to let go of ${this.name}.`);
      await sleep(Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** tries));
    }
  }

  private async swap(): Promise<void> {
    await this.session.run('SET LOCAL lock_timeout = 0; SET LOCAL synchronous_commit = on');
    await this.catchUp();
    await this.replay.handOver?.();
    await this.shadows.takePlace();
    const record = adminChunk({
      id: randomUUID(),
      type: 'ProjectionRebuilt',
      at: new Date().toISOString(),
      actor: OPERATOR,
      subject: this.name,
      detail: null,
    });
    await this.bench.live.query(addToOutbox(this.projection.service, [record]));
    await this.session.run('COMMIT');
  }
}

/** Makes a projection anew from its source. Until its last commit, nobody sees any of its work. */
export async function rebuild(
  name: string,
  projection: Rebuildable,
  tools: RebuildTools,
): Promise<void> {
  const session = await Session.open(tools.db.url);
  try {
    await new Rebuild(name, projection, session, tools).run();
  } finally {
    await session.close();
  }
}
