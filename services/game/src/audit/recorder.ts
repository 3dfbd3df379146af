import { RefusalBuffer, type SingleRefusal } from '@crownhead/live';
import { BackgroundLoop, causeOf } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { type Connection, Incidents } from './incidents.js';

const WRITE_SPACING_MS = 250;
const ROWS_PER_STATEMENT = 500;
/** A new owner finds every player of its partitions connected at once. */
const MOST_CONNECTIONS = 100_000;
const PRUNING = { spacingMs: 100, pollMs: 5_000 };

/** Writes what an owner sees, outside its commits so that no move waits for it, and prunes the old. */
@Injectable()
export class Recorder implements OnModuleDestroy {
  private readonly logger = new Logger('Recorder');
  private readonly refusals = new RefusalBuffer();
  private readonly connections: Connection[] = [];
  /** The time of each seat's latest change since the last write. */
  private readonly changedAt = new Map<string, number>();
  private readonly writer = new BackgroundLoop(this.logger, () => this.write(), {
    spacingMs: WRITE_SPACING_MS,
  });
  private readonly pruner = new BackgroundLoop(this.logger, () => this.prune(), PRUNING);

  constructor(@Inject(Incidents) private readonly incidents: Incidents) {}

  refused(refusal: SingleRefusal): void {
    this.refusals.add(refusal);
    this.writer.wake();
  }

  cameOrWent(connection: Connection): void {
    if (this.connections.length >= MOST_CONNECTIONS) return;
    const seat = `${connection.gameId} ${connection.side}`;
    // Only its time orders the record, so two changes of one seat never share a millisecond.
    const at = Math.max(connection.at, (this.changedAt.get(seat) ?? 0) + 1);
    this.changedAt.set(seat, at);
    this.connections.push({ ...connection, at });
    this.writer.wake();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.writer.stop(), this.pruner.stop()]);
    await this.write().catch((error: unknown) =>
      this.logger.warn(`The last incidents are lost: ${causeOf(error)}`),
    );
  }

  private async write(): Promise<void> {
    await this.refusals.drain((moves) => this.incidents.add(moves));
    // Those that come meanwhile wait for the next run, so that refusals have their turn.
    for (let left = this.connections.length; left > 0; left -= ROWS_PER_STATEMENT) {
      const count = Math.min(left, ROWS_PER_STATEMENT);
      await this.incidents.add(this.connections.slice(0, count));
      this.connections.splice(0, count);
    }
    this.changedAt.clear();
  }

  private async prune(): Promise<void> {
    if ((await this.incidents.prune(ROWS_PER_STATEMENT)) === ROWS_PER_STATEMENT) this.pruner.wake();
  }
}
