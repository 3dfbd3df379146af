import { makeMany } from '../load/pace.js';
import { Tables } from '../load/tables.js';
import type { Seat } from '../moves/seat.js';
import { pollUntil } from '../poll.js';

interface Spectator {
  readonly seat: Seat;
  heard: number;
}

/** The spectators of one game, from before its first move. */
export class Audience {
  private readonly tables: Tables;
  private spectators: Spectator[] = [];

  constructor(urls: string[], localAddress: string) {
    this.tables = new Tables(urls, localAddress);
  }

  async arrive(gameId: string, count: number): Promise<void> {
    this.spectators = await makeMany(count, async () => {
      const spectator = { seat: await this.tables.watch(gameId), heard: 0 };
      spectator.seat.onMove(() => spectator.heard++);
      return spectator;
    });
  }

  async leaveAfter(plies: number): Promise<void> {
    await pollUntil(`every spectator to have ${plies} moves`, () =>
      Promise.resolve(this.spectators.every(({ heard }) => heard === plies)),
    );
    for (const { seat } of this.spectators) seat.leave();
  }
}
