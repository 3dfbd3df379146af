import { setTimeout as sleep } from 'node:timers/promises';
import { type GameEvent, gameEventSchema } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import {
  type Batch,
  BatchTransport,
  type Changes,
  type PartitionRunner,
  type PartitionWorker,
  type Work,
} from '@crownhead/log';
import type { Side } from '@crownhead/rules';
import { Controller, Inject, Logger } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Turns } from '../thinking/turns.js';
import { computerSideIn, type FollowedGames, recordsToFollow } from './followed.js';
import { GameChanges } from './game-changes.js';

/** Among many games between people, this makes batches larger and fewer. No player would notice it. */
const BUSY_REST_MS = 100;
const BUSY_RECORDS = 20;

/** Keeps the events of the games that computers are playing, and tells `Turns` of each change. */
@Controller()
export class BotGames implements PartitionWorker<FollowedGames, GameEvent> {
  readonly topic = 'game.events';
  private readonly logger = new Logger('BotGames');
  private readonly runner: PartitionRunner<FollowedGames, GameEvent>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) private readonly db: Database,
    @Inject(Turns) private readonly turns: Turns,
  ) {
    this.runner = transport.run(this);
  }

  @EventPattern('game.events')
  async read(@Payload() batch: Batch): Promise<void> {
    const followed = this.runner.memories().find(({ partition }) => partition === batch.partition);
    const records = recordsToFollow(batch.records, followed?.byId ?? new Map());
    await this.runner.consume({ ...batch, records }, (json) => gameEventSchema.parse(json));
    if (batch.records.length - records.length > BUSY_RECORDS) await sleep(BUSY_REST_MS);
  }

  async open(partition: number): Promise<FollowedGames> {
    const where = { partition, standing: { in: ['due', 'waiting'] } };
    const byId: FollowedGames['byId'] = new Map();
    for (const { id, side, seq, standing } of await this.db.prisma.botGame.findMany({ where })) {
      const game = { id, partition, side: side as Side, seq };
      byId.set(id, game);
      if (standing === 'due') this.turns.add(game);
    }
    return { partition, byId };
  }

  close({ byId }: FollowedGames): void {
    for (const id of byId.keys()) this.turns.drop(id);
  }

  async process(work: readonly Work<FollowedGames, GameEvent>[]): Promise<Changes> {
    const known = await this.knownAmongCreated(work);
    const changes = new GameChanges();
    for (const { memory, items } of work) {
      for (const event of items) {
        const { gameId: id, seq } = event;
        const side = computerSideIn(event);
        if (side && !known.has(id)) {
          known.add(id);
          memory.byId.set(id, { id, partition: memory.partition, side, seq: 0 });
        }
        const game = memory.byId.get(id);
        if (!game || seq <= game.seq) continue;
        if (seq > game.seq + 1) this.logger.error(`Game ${id} lacks the event before ${seq}`);
        game.seq = seq;
        if (changes.add(game, event) === 'ended') memory.byId.delete(id);
      }
    }
    return {
      writes: changes.writes(),
      committed: () => {
        for (const [game, standing] of changes.standings)
          if (standing === 'due') this.turns.add(game);
          else this.turns.drop(game.id);
      },
    };
  }

  /** The log may repeat a game's early events after its last, and those must not revive it. */
  private async knownAmongCreated(work: readonly Work<FollowedGames, GameEvent>[]) {
    const ids = work.flatMap(({ items }) =>
      items.filter(computerSideIn).map(({ gameId }) => gameId),
    );
    if (ids.length === 0) return new Set<string>();
    const select = { id: true };
    const rows = await this.db.prisma.botGame.findMany({ where: { id: { in: ids } }, select });
    return new Set(rows.map(({ id }) => id));
  }
}
