/** A ticket in the queue, as it stands at one moment. */
export interface Waiting {
  /** Only tickets of one pool are paired. */
  readonly pool: string;
  readonly playerId: string;
  readonly rated: boolean;
  readonly rating: number;
  /** The player's last opponent from a queue. */
  readonly avoidId: string | null;
  readonly waitedMs: number;
  /** Since its owner last asked after it. */
  readonly silentMs: number;
  /** Its turn to seek has come. The others are in the list to be found. */
  readonly due: boolean;
}

export interface Round<Ticket> {
  readonly pairs: [Ticket, Ticket][];
  readonly standIns: Ticket[];
  readonly expired: Ticket[];
  /** Those that sought in vain. */
  readonly left: Ticket[];
}

export const STAND_IN_MS = 10_000;
export const AVOID_REPEAT_MS = 10_000;
export const EXPIRY_MS = 20_000;

/** The widest gap in rating that a ticket takes, until it has waited this long. Then it takes any. */
const WINDOWS = [
  { untilMs: 3_000, points: 100 },
  { untilMs: 6_000, points: 200 },
  { untilMs: 15_000, points: 400 },
  { untilMs: 40_000, points: 800 },
];

/** The waits at which a ticket starts to take something that it did not before. */
const TURNING_POINTS = [STAND_IN_MS, AVOID_REPEAT_MS, ...WINDOWS.map(({ untilMs }) => untilMs)];

const windowAfter = (waitedMs: number): number =>
  WINDOWS.find(({ untilMs }) => waitedMs < untilMs)?.points ?? Infinity;

const gapOf = (one: Waiting, other: Waiting) => Math.abs(one.rating - other.rating);

const isOutOfPatience = ({ rated, waitedMs }: Waiting) => !rated && waitedMs >= STAND_IN_MS;

function suit(one: Waiting, other: Waiting): boolean {
  if (one.playerId === other.playerId) return false;
  // Any person is a better opponent than a stand-in.
  if (isOutOfPatience(one) || isOutOfPatience(other)) return true;
  const bothWaitedMs = Math.min(one.waitedMs, other.waitedMs);
  const repeats = one.avoidId === other.playerId || other.avoidId === one.playerId;
  if (repeats && bothWaitedMs < AVOID_REPEAT_MS) return false;
  return gapOf(one, other) <= windowAfter(bothWaitedMs);
}

/** Of equals, the first. */
function nearestSuited<Ticket extends Waiting>(seeker: Ticket, candidates: Iterable<Ticket>) {
  let best: Ticket | undefined;
  for (const other of candidates)
    if ((!best || gapOf(seeker, other) < gapOf(seeker, best)) && suit(seeker, other)) best = other;
  return best;
}

/** The longest waiting chooses first, and takes the nearest in rating of those who suit. */
export function pair<Ticket extends Waiting>(list: readonly Ticket[]): Round<Ticket> {
  const round: Round<Ticket> = { pairs: [], standIns: [], expired: [], left: [] };
  const pools = new Map<string, Set<Ticket>>();
  for (const ticket of list.toSorted((one, other) => other.waitedMs - one.waitedMs)) {
    if (ticket.silentMs >= EXPIRY_MS) round.expired.push(ticket);
    else pools.set(ticket.pool, (pools.get(ticket.pool) ?? new Set<Ticket>()).add(ticket));
  }
  for (const free of pools.values()) {
    for (const seeker of free) {
      if (!seeker.due) continue;
      const opponent = nearestSuited(seeker, free);
      if (!opponent) {
        (isOutOfPatience(seeker) ? round.standIns : round.left).push(seeker);
        continue;
      }
      round.pairs.push([seeker, opponent]);
      free.delete(seeker);
      free.delete(opponent);
    }
  }
  return round;
}

/** Until then only a newcomer can change a ticket's lot, and the newcomer will do the seeking. */
export const nextTurnInMs = ({ waitedMs, silentMs }: Waiting): number =>
  Math.min(
    EXPIRY_MS - silentMs,
    ...TURNING_POINTS.map((atMs) => atMs - waitedMs).filter((inMs) => inMs > 0),
  );
