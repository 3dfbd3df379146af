import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@crownhead/client';
import { request } from 'undici';

/** More than the bot service has threads by default, so that none of those rests. */
const BOT_GAMES = availableParallelism();
const POLL_MS = 100;

export interface WorkDone {
  exportedBytes: number;
  botMoves: number;
}

/** Keeps an export running and `hard` bots thinking. */
export class Background {
  private wanted = false;
  private done: WorkDone = { exportedBytes: 0, botMoves: 0 };
  private running?: Promise<unknown>;

  constructor(
    private readonly url: string,
    private readonly adminToken: string,
  ) {}

  start(): void {
    this.wanted = true;
    this.done = { exportedBytes: 0, botMoves: 0 };
    const games = Array.from({ length: BOT_GAMES }, () => this.playTheComputer());
    this.running = Promise.all([this.exportMoves(), ...games]);
  }

  /** Gives what was done up to now, once the searches under way have ended. */
  async stop(): Promise<WorkDone> {
    this.wanted = false;
    const done = { ...this.done };
    await this.running;
    return done;
  }

  /** The format with the most bytes, read as fast as it comes, and asked for again as it ends. */
  private async exportMoves(): Promise<void> {
    while (this.wanted) {
      const { statusCode, body } = await request(`${this.url}/v1/exports/moves?format=ndjson`, {
        headers: { authorization: `Bearer ${this.adminToken}` },
      });
      if (statusCode !== 200) throw new Error(`The export answered ${await body.text()}`);
      for await (const part of body as AsyncIterable<Buffer>) {
        if (!this.wanted) return;
        this.done.exportedBytes += part.length;
      }
    }
  }

  private async playTheComputer(): Promise<void> {
    const client = createClient({ url: this.url });
    await client.createGuest({ nickname: 'Guest' });
    while (this.wanted) {
      const terms = { variant: 'international', level: 'hard', side: 'first' } as const;
      const { gameId } = await client.createBotGame(terms);
      let game = await client.getGame({ gameId });
      for (let [move] = game.legalMoves; move && this.wanted; [move] = game.legalMoves) {
        const ply = game.ply + 1;
        await client.move({ gameId, ply, move });
        do game = await sleep(POLL_MS).then(() => client.getGame({ gameId }));
        while (game.ply === ply && game.legalMoves.length > 0);
        if (game.ply > ply) this.done.botMoves++;
      }
    }
  }
}
