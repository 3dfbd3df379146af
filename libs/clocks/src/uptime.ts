/**
 * One partition's time, and how much of it the platform was down. Gateways send heartbeats along
 * the whole path of a move, so a partition is up only while players could really have moved.
 */
export interface Uptime {
  /** Partition time, in ms since 1970. It never goes back. */
  readonly now: number;
  /** All the downtime that the partition ever had, up to `countedUntil`. */
  readonly downtimeMs: number;
  readonly countedUntil: number;
  /** The end of the pause after a recovery, in which clients find their way back. */
  readonly graceUntil: number;
  readonly gateways: readonly GatewayPulse[];
}

interface GatewayPulse {
  readonly id: string;
  readonly seenAt: number;
  readonly goodAt: number;
}

export const HEARTBEAT_INTERVAL_MS = 500;
/** A heartbeat is good only if the one before it was answered this quickly. */
export const HEARTBEAT_ANSWER_MS = 1_000;
const STALE_AFTER_MS = 2_000;
const GRACE_MS = 5_000;
const FORGET_AFTER_MS = 10_000;

export const NEW_PARTITION: Uptime = {
  now: 0,
  downtimeMs: 0,
  countedUntil: 0,
  graceUntil: 0,
  gateways: [],
};

/** Infinity while no gateway is tracked: nobody can have been playing. */
const oldestGood = (gateways: readonly GatewayPulse[]) =>
  gateways.reduce((oldest, { goodAt }) => Math.min(oldest, goodAt), Infinity);

/** Moves partition time on to the owner's clock, and counts the downtime on the way. */
export function advance(uptime: Uptime, clockMs: number): Uptime {
  if (clockMs <= uptime.now) return uptime;
  const now = clockMs;
  const { gateways } = uptime;
  let { downtimeMs, countedUntil, graceUntil } = uptime;

  const graceEnd = Math.min(now, graceUntil);
  if (graceEnd > countedUntil) {
    downtimeMs += graceEnd - countedUntil;
    countedUntil = graceEnd;
  }
  const lastGood = oldestGood(gateways);
  if (now - lastGood > STALE_AFTER_MS) {
    downtimeMs += now - Math.max(countedUntil, lastGood);
    countedUntil = now;
    graceUntil = now + GRACE_MS;
  }
  return { now, downtimeMs, countedUntil, graceUntil, gateways };
}

/**
 * A new owner counts the partition as down since its last good heartbeat. It could not tell by the
 * time: if its clock is behind the last owner's, the outage between them would not show.
 */
export function afterTakeover(uptime: Uptime): Uptime {
  if (uptime.gateways.length === 0) return uptime;
  const countedUntil = Math.max(uptime.countedUntil, oldestGood(uptime.gateways));
  return { ...uptime, countedUntil, graceUntil: uptime.now + GRACE_MS };
}

/** Records a gateway's heartbeat at `uptime.now`. */
export function withHeartbeat(uptime: Uptime, gatewayId: string, good: boolean): Uptime {
  const { now } = uptime;
  const known = uptime.gateways.find(({ id }) => id === gatewayId);
  const others = uptime.gateways.filter(
    ({ id, seenAt }) => id !== gatewayId && !(good && now - seenAt > FORGET_AFTER_MS),
  );
  const goodAt = good || !known ? now : known.goodAt;
  return { ...uptime, gateways: [...others, { id: gatewayId, seenAt: now, goodAt }] };
}

/** Whether clocks stand still at `uptime.now`. */
export const isDown = (uptime: Uptime): boolean => uptime.now < uptime.graceUntil;

/** Every move that a gateway took before this time has reached the owner, or will be credited. */
export const heardUntil = (uptime: Uptime): number =>
  Math.min(uptime.now, oldestGood(uptime.gateways));
