import type { RefusedMove } from '@crownhead/contracts';

export type SingleRefusal = Omit<RefusedMove, 'lastAt' | 'count'>;

export const REFUSAL_BUFFER = {
  /** The same refusal within this time of an entry is only counted there. */
  burstMs: 1_000,
  perPlayer: 50,
  /** From this many entries on, each player has room for only `perPlayerWhenCrowded`. */
  crowded: 25_000,
  perPlayerWhenCrowded: 2,
  most: 50_000,
  perSend: 500,
} as const;

/** Refused moves on their way to the record. A player's flood takes only that player's room. */
export class RefusalBuffer {
  private readonly byPlayer = new Map<string, RefusedMove[]>();
  private size = 0;
  /** They no longer change, so the record can tell when they come twice. */
  private unsent: RefusedMove[] = [];

  add(refusal: SingleRefusal): void {
    const { playerId, gameId, kind, code, ply, at } = refusal;
    const { burstMs, crowded, perPlayer, perPlayerWhenCrowded, most } = REFUSAL_BUFFER;
    const own = this.byPlayer.get(playerId) ?? [];
    const burst = own.findLast(
      (each) =>
        each.ply === ply && each.kind === kind && each.code === code && each.gameId === gameId,
    );
    if (burst && at >= burst.at && at - burst.at < burstMs) {
      burst.count++;
      burst.lastAt = Math.max(burst.lastAt, at);
      return;
    }
    // A dispute turns on a player's first tries and on the last, so those between make way.
    if (own.length >= (this.size < crowded ? perPlayer : perPlayerWhenCrowded))
      own.splice(own.length >> 1, 1);
    else if (this.size < most) this.size++;
    else return;
    own.push({ ...refusal, lastAt: at, count: 1 });
    this.byPlayer.set(playerId, own);
  }

  /** One call at a time. What `send` rejects is kept for the next. */
  async drain(send: (moves: RefusedMove[]) => Promise<void>): Promise<void> {
    await this.sendUnsent(send);
    this.unsent = [...this.byPlayer.values()].flat();
    this.byPlayer.clear();
    this.size = 0;
    await this.sendUnsent(send);
  }

  private async sendUnsent(send: (moves: RefusedMove[]) => Promise<void>): Promise<void> {
    while (this.unsent.length > 0) {
      await send(this.unsent.slice(0, REFUSAL_BUFFER.perSend));
      this.unsent.splice(0, REFUSAL_BUFFER.perSend);
    }
  }
}
