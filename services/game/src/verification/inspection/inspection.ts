import { partitionOfGame } from '@crownhead/contracts';
import type { Database } from '@crownhead/db';
import { type Log, type LogRecord, readAhead } from '@crownhead/log';
import type { Evidence, Finding } from './examine.js';
import { gamesOf, tailsOf, unpublished } from './journal-reads.js';
import { Periods } from './periods.js';
import { Prints } from './prints.js';
import { glanceAt, type Scope } from './scope.js';
import { type Interval, spansOf } from './spans.js';
import { Worktable } from './worktable.js';

export interface Tally {
  /** From 0 to 1. */
  progress: number;
  games: number;
  events: number;
}

export type GameFinding = Finding & { readonly gameId: string };

export interface Examiners {
  /** How many batches they should have at once. */
  readonly width: number;
  examine(games: readonly Evidence[]): Promise<GameFinding[]>;
}

export interface Means {
  readonly db: Database;
  readonly log: Log;
  readonly examiners: Examiners;
  /** Called before each pass, whose reports replace all earlier ones. */
  restart(): Promise<void>;
  /** Called after every step, with what is new. It throws to stop the work. */
  report(tally: Tally, findings: readonly GameFinding[]): Promise<void>;
}

const TOPIC = 'game.events';
const RECORDS_PER_STORE = 50_000;
/** Of the whole time. */
const TOPIC_SHARE = 0.3;
/** `admin.events` is written by several services, each by its own clock and from its own outbox. */
const ADMIN_DISORDER_MS = 86_400_000;
const ALL_TIME: Interval = [-Infinity, Infinity];

/**
 * One pass. The order of its steps keeps live games from raising alarms: an event that the journal
 * had at first is then found in the outbox or the topic, and one in those is then found in the journal.
 */
class Inspection {
  readonly tally: Tally = { progress: 0, games: 0, events: 0 };
  private readonly periods: Periods;
  private prints: Prints;
  private hasReadAll = true;

  constructor(
    private readonly scope: Scope,
    private readonly means: Means,
    private readonly table: Worktable,
    private readonly reach: 'periods' | 'whole topic',
  ) {
    this.periods = new Periods(scope);
    this.prints = new Prints(scope);
  }

  /** False if it has missed an event in the parts of the topic that it read. */
  async run(): Promise<boolean> {
    await this.chooseGames();
    if (this.periods.mayEnd && this.reach === 'periods') await this.findVoids();
    for await (const records of unpublished(this.means.db)) await this.take(records);
    await this.readTopic();
    await this.table.store(this.prints);
    return this.examineGames();
  }

  private async chooseGames(): Promise<void> {
    const { db } = this.means;
    for await (const games of gamesOf(db, this.scope)) {
      const gameIds = games.map(({ gameId }) => gameId);
      await this.table.choose(gameIds);
      for (const { first } of games) this.periods.addBeginning(first);
      if (this.periods.mayEnd)
        for (const { gameId, tail } of await tailsOf(db, gameIds))
          this.periods.addTail(gameId, tail);
      await this.report();
    }
  }

  /** The journal cannot tell of a void that was deleted from it, but the log of admins' actions can. */
  private async findVoids(): Promise<void> {
    const { log } = this.means;
    const [topic, partition] = ['admin.events', 0] as const;
    const [bounds = { low: 0, high: 0 }] = await log.bounds(topic);
    const since: Interval = [this.periods.start - ADMIN_DISORDER_MS, Infinity];
    for await (const [from, to] of spansOf(log, { topic, partition, bounds }, [since]))
      for await (const { records } of log.scan(topic, partition, from, to)) {
        const voids = records
          .map(({ value }) => glanceAt(value))
          .map((action) => ({
            ...action,
            gameId: typeof action.subject === 'string' ? action.subject : '',
          }))
          .filter(
            ({ type, gameId }) => type === 'GameVoided' && partitionOfGame(gameId) !== undefined,
          );
        const chosen = await this.table.chosenAmong(voids.map(({ gameId }) => gameId));
        for (const each of voids)
          if (chosen.has(each.gameId)) this.periods.addVoid(each.gameId, each);
        await this.report();
      }
  }

  private async readTopic(): Promise<void> {
    const { log } = this.means;
    const { gameId } = this.scope;
    const spans: { partition: number; from: number; to: number }[] = [];
    let [toRead, kept] = [0, 0];
    for (const [partition, bounds] of (await log.bounds(TOPIC)).entries()) {
      if (gameId !== undefined && partition !== partitionOfGame(gameId)) continue;
      kept += bounds.high - bounds.low;
      const periods = this.reach === 'periods' ? this.periods.in(partition) : [ALL_TIME];
      for await (const [from, to] of spansOf(log, { topic: TOPIC, partition, bounds }, periods)) {
        spans.push({ partition, from, to });
        toRead += to - from;
        await this.report();
      }
    }
    this.hasReadAll = toRead === kept;
    for (const { partition, from, to } of spans)
      for await (const { records } of readAhead(log.scan(TOPIC, partition, from, to))) {
        this.tally.progress += (TOPIC_SHARE * records.length) / toRead;
        await this.take(records);
      }
  }

  private async take(records: readonly LogRecord[]): Promise<void> {
    for (const record of records) this.prints.add(record);
    if (this.prints.size >= RECORDS_PER_STORE) {
      await this.table.store(this.prints);
      this.prints = new Prints(this.scope);
    }
    await this.report();
  }

  private async examineGames(): Promise<boolean> {
    const { tally } = this;
    const total = await this.table.countGames();
    for await (const { games, examining } of this.examinations()) {
      const findings = await examining;
      if (!this.hasReadAll && findings.some(({ isAbsence }) => isAbsence)) return false;
      for (const { events } of games) tally.events += events.length;
      tally.games += games.length;
      tally.progress = TOPIC_SHARE + ((1 - TOPIC_SHARE) * tally.games) / total;
      await this.report(findings);
    }
    return true;
  }

  /** The batches in order, each begun a few turns before it is given. */
  private async *examinations() {
    const { examiners } = this.means;
    const begun = [];
    for await (const games of this.table.evidence()) {
      const examining = examiners.examine(games);
      // Its failure is met when its turn comes, unless the pass has ended by then.
      examining.catch(() => {});
      if (begun.push({ games, examining }) >= examiners.width) yield* begun.splice(0, 1);
    }
    yield* begun;
  }

  private report(findings: readonly GameFinding[] = []): Promise<void> {
    return this.means.report(this.tally, findings);
  }
}

/**
 * Verifies the games of a scope against the rules, their signatures and the topic. It reads the topic
 * only where their events should be, but says that one is missing only after reading all of it.
 */
export async function inspect(scope: Scope, means: Means): Promise<Tally> {
  for (let reach: 'periods' | 'whole topic' = 'periods'; ; reach = 'whole topic') {
    await means.restart();
    const table = await Worktable.open(means.db);
    try {
      const inspection = new Inspection(scope, means, table, reach);
      if (await inspection.run()) return inspection.tally;
    } finally {
      table.close();
    }
  }
}
