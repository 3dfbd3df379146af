import type { Online } from '@crownhead/contracts';
import { type Roll, ROLL_CALL_MS } from '@crownhead/live';

/** A roll may be lost, and the next be late, before its gateway is taken for gone. */
const KEPT_MS = 3 * ROLL_CALL_MS;

/** Each gateway's latest roll. A roll is whole, so the next one mends whatever went wrong. */
export class Rolls {
  private readonly latest = new Map<string, Roll & { heardAt: number }>();

  hear(roll: Roll, now: number): void {
    this.forgetSilent(now);
    this.latest.set(roll.gatewayId, { ...roll, heardAt: now });
  }

  count(now: number): Online {
    this.forgetSilent(now);
    const rolls = [...this.latest.values()];
    return {
      players: new Set(rolls.flatMap(({ playerIds }) => playerIds)).size,
      sockets: rolls.reduce((sum, { sockets }) => sum + sockets, 0),
      gateways: rolls.length,
    };
  }

  private forgetSilent(now: number): void {
    for (const [gatewayId, { heardAt }] of this.latest)
      if (now - heardAt >= KEPT_MS) this.latest.delete(gatewayId);
  }
}
