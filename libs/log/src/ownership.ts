import { type Topic, TOPICS } from '@crownhead/contracts';
import type { Logger } from '@nestjs/common';
import { BackgroundLoop } from './background-loop.js';
import type { Bounds, Log } from './log.js';
import type { PartitionRow, PartitionTable } from './partition-table.js';

/** The stored offsets and the log contradict each other. Going on would lose or repeat records. */
export class LogDamage extends Error {}

/** Taking a new share needs far less, unless something is wrong. */
const REBALANCE_MS = 5_000;

interface Holder<Held> {
  open(row: PartitionRow): Promise<Held>;
  close(held: Held): void;
  halt(damage: LogDamage): void;
}

/** Decides which partitions this process holds: the group proposes, and the epoch disposes. */
export class Ownership<Held extends { readonly partition: number; readonly epoch: number }> {
  readonly held = new Map<number, Held>();
  private assignment = new Set<number>();
  /** Partitions that may be taken: `any` from anyone, a number only while it is still the epoch. */
  private readonly claims = new Map<number, number | 'any'>();
  private readonly taker: BackgroundLoop;
  private joined = false;
  private rebalancingUntil = 0;

  constructor(
    private readonly topic: Topic,
    private readonly log: Log,
    private readonly table: PartitionTable,
    private readonly logger: Logger,
    private readonly holder: Holder<Held>,
  ) {
    this.taker = new BackgroundLoop(logger, () => this.takeClaims());
  }

  /** It holds its share, or did so until a rebalance a moment ago. */
  get ready(): boolean {
    return this.holdsShare || performance.now() < this.rebalancingUntil;
  }

  /** Also while it takes one afresh. */
  get holdsAny(): boolean {
    return this.held.size + this.claims.size > 0;
  }

  private get holdsShare(): boolean {
    return this.joined && this.held.size === this.assignment.size;
  }

  isAssigned(partition: number): boolean {
    return this.assignment.has(partition);
  }

  assigned(partitions: readonly number[]): void {
    if (this.holdsShare) this.rebalancingUntil = performance.now() + REBALANCE_MS;
    this.joined = true;
    this.assignment = new Set(partitions);
    for (const held of this.held.values())
      if (!this.assignment.has(held.partition)) this.drop(held);
    for (const partition of this.claims.keys())
      if (!this.assignment.has(partition)) this.claims.delete(partition);
    this.confirmed();
  }

  /** Only the group's word lets a partition be taken from another, so a cut-off owner stays out. */
  confirmed(): void {
    for (const partition of this.assignment)
      if (!this.held.has(partition) && !this.claims.has(partition)) this.claim(partition, 'any');
  }

  /** After a commit that failed, or whose outcome is unknown, memory cannot be trusted. */
  reload(held: Held): void {
    if (this.held.get(held.partition) !== held) return;
    this.drop(held);
    this.claim(held.partition, held.epoch);
  }

  /** Lets go of what others have taken, which would otherwise show only at the next commit. */
  async checkEpochs(): Promise<void> {
    const before = [...this.held.values()];
    if (before.length === 0) return;
    const epochs = new Map((await this.table.rows()).map((row) => [row.partition, row.epoch]));
    for (const held of before) if (epochs.get(held.partition) !== held.epoch) this.reload(held);
  }

  async stop(): Promise<void> {
    this.assigned([]);
    await this.taker.stop();
  }

  private claim(partition: number, from: number | 'any'): void {
    this.claims.set(partition, from);
    this.taker.wake();
  }

  private drop(held: Held): void {
    this.held.delete(held.partition);
    this.holder.close(held);
  }

  private async takeClaims(): Promise<void> {
    try {
      // Retaking needs no word from the log, so it goes first and cannot be held up by an outage.
      for (const [partition, from] of this.claims)
        if (from !== 'any') await this.hold(partition, await this.table.retake(partition, from));
      let bounds: Bounds[] | undefined;
      for (const [partition, from] of this.claims) {
        if (from !== 'any') continue;
        // Read first, since play stands still from the moment that a partition is taken.
        bounds ??= await this.log.bounds(this.topic);
        if (!this.claims.has(partition)) continue;
        await this.hold(partition, await this.takeChecked(partition, bounds[partition]));
      }
    } catch (error) {
      // The group's word goes stale, so another try needs another heartbeat.
      for (const [partition, from] of this.claims)
        if (from === 'any') this.claims.delete(partition);
      if (!(error instanceof LogDamage)) throw error;
      this.holder.halt(error);
    }
  }

  private async hold(partition: number, row: PartitionRow | undefined): Promise<void> {
    if (row && this.claims.has(partition)) {
      this.claims.set(partition, row.epoch);
      const held = await this.holder.open(row);
      if (this.assignment.has(partition)) this.held.set(partition, held);
      else this.holder.close(held);
      this.logger.log(`Took partition ${partition} at epoch ${row.epoch}`);
    }
    this.claims.delete(partition);
  }

  private async takeChecked(
    partition: number,
    earlier?: Bounds,
  ): Promise<PartitionRow | undefined> {
    const { id } = await this.log.describe();
    const row = await this.table.take(partition, id);
    if (!row) return undefined;
    const place = `${this.topic} partition ${partition}`;
    if (row.logId !== id)
      throw new LogDamage(
        `The database follows ${place} of the log ${row.logId}, but this log is ${id}`,
      );

    if (earlier && row.nextOffset >= earlier.low && row.nextOffset <= earlier.high) return row;
    const { low, high } = (await this.log.bounds(this.topic))[partition] ?? { low: 0, high: 0 };
    if (row.nextOffset >= low && row.nextOffset <= high) return row;
    const fault = `The stored offset ${row.nextOffset} is outside ${place}, which holds ${low} to ${high}`;
    if (row.nextOffset > high || TOPICS[this.topic].retentionMs === null)
      throw new LogDamage(fault);
    this.logger.warn(`${fault}: the records between expired unread`);
    return { ...row, nextOffset: low };
  }
}
