import { setTimeout as sleep } from 'node:timers/promises';
import type { ServiceCommand } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { causeOf, Log } from '@crownhead/log';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { FollowedGame } from '../games/followed.js';
import { movetimeFor } from './haste.js';
import type { Task } from './worker.js';

/** A thread finds its next task waiting, while the last one's command is being sent. */
const TASKS_PER_THREAD = 2;
const RETRY_MS = 1_000;
const IDLE_THREAD_MS = 300_000;
/** On Linux, searches then yield the processor to the moves of people. */
const NICENESS = 5;

/**
 * Takes the computers' turns, the longest waiting first. A game waits here at most once, as its id
 * and no more, and only a few at a time are loaded and queued for the threads.
 */
@Injectable()
export class Turns implements OnModuleDestroy {
  private readonly logger = new Logger('Turns');
  private readonly pool: Piscina<Task, ServiceCommand | undefined>;
  /** Every game that is due, until its command is on the log. */
  private readonly due = new Map<string, FollowedGame>();
  private readonly waiting = new Set<string>();
  private readonly threads: number;
  private taken = 0;

  constructor(
    @Inject(SETTINGS) settings: Settings,
    @Inject(Database) private readonly db: Database,
    @Inject(Log) private readonly log: Log,
  ) {
    this.threads = settings.CROWNHEAD_BOT_THREADS;
    this.pool = new Piscina({
      // The build puts the worker's own bundle beside this one.
      filename: new URL('bot-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: this.threads,
      maxQueue: this.threads * TASKS_PER_THREAD,
      idleTimeout: IDLE_THREAD_MS,
      niceIncrement: process.platform === 'linux' ? NICENESS : 0,
    });
    this.pool.on('error', (error) => this.logger.error(`A thread failed: ${causeOf(error)}`));
  }

  /** Call it once the game's events are committed. */
  add(game: FollowedGame): void {
    this.due.set(game.id, { ...game });
    this.waiting.add(game.id);
    this.takeNext();
  }

  drop(gameId: string): void {
    this.due.delete(gameId);
    this.waiting.delete(gameId);
  }

  onModuleDestroy(): Promise<void> {
    this.due.clear();
    this.waiting.clear();
    this.taken = Infinity;
    return this.pool.destroy();
  }

  private takeNext(): void {
    for (const gameId of this.waiting) {
      if (this.taken >= this.threads * TASKS_PER_THREAD) return;
      this.waiting.delete(gameId);
      this.taken++;
      void this.take(this.due.get(gameId) as FollowedGame);
    }
  }

  private async take(game: FollowedGame): Promise<void> {
    const isCurrent = () => this.due.get(game.id) === game;
    try {
      const command = await this.think(game);
      if (command && isCurrent()) {
        const records = [{ key: game.id, value: JSON.stringify(command) }];
        // This skips the outbox: it records no change of ours, and a restart thinks again.
        await this.log.send([{ topic: 'game.commands', partition: game.partition, records }]);
      }
      if (isCurrent()) this.due.delete(game.id);
    } catch (error) {
      if (isCurrent()) this.logger.warn(`Game ${game.id} has to wait: ${causeOf(error)}`);
      void sleep(RETRY_MS, null, { ref: false }).then(() => isCurrent() && this.add(game));
    }
    this.taken--;
    this.takeNext();
  }

  private async think({ id, side }: FollowedGame): Promise<ServiceCommand | undefined> {
    const rows = await this.db.query<{ body: string }>(
      sql`SELECT body FROM bot.events WHERE game_id = ${id} ORDER BY seq`,
    );
    const movetimeMs = movetimeFor(this.waiting.size + this.taken, this.threads);
    return this.pool.run({ log: rows.map(({ body }) => body), side, movetimeMs });
  }
}
