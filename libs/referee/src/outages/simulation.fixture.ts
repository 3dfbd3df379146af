import fc from 'fast-check';
import { setupWith, START } from '../game.fixture.js';
import { deadlineAfter } from '../index.js';
import { Gateway } from './gateway.fixture.js';
import { Owner } from './owner.fixture.js';
import { Player } from './player.fixture.js';

/** One step of time, and how long a message takes from one process to the next. */
const STEP_MS = 100;
export const PERIOD_MS = 6_000;
/** Covers a turn's way to the player and the move's way back, when nothing is wrong. */
export const LATENCY_MS = 5 * STEP_MS;
const GAMES = 6;
const LOSS_PERCENT = 20;
const FIRST_FAULT_MS = 12_000;
const RECOVERY_MS = 25_000;

const timeControl = { kind: 'byoyomi', mainMs: 0, periods: 1, periodMs: PERIOD_MS };

/** Random whole numbers below a bound. */
function chanceFrom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 499 });
  let next = 0;
  return (bound) => numbers[next++ % numbers.length] % bound;
}

/**
 * Plays games on fake time through `faults`, each `{ kind, afterMs, forMs, slot, skewMs }`. Players
 * use nearly all of their time. Once all is well again they stop moving, and should be flagged.
 */
export function simulate({ seed, gatewayCount, faults }) {
  const chance = chanceFrom(seed);
  const spans = faults.map((fault) => {
    const from = START + FIRST_FAULT_MS + fault.afterMs;
    return { ...fault, from, until: from + fault.forMs };
  });
  const idleFrom =
    Math.max(START + FIRST_FAULT_MS, ...spans.map(({ until }) => until)) + RECOVERY_MS;
  let now = START;
  const has = (kind, gateway = undefined) =>
    spans.some(
      (span) =>
        span.kind === kind &&
        span.from <= now &&
        now < span.until &&
        (!gateway || span.slot % gatewayCount === gateway.slot),
    );
  const isLost = (gateway) =>
    has('owner cut off') ||
    has('gateway cut off', gateway) ||
    (has('messages lost') && chance(100) < LOSS_PERCENT);

  const turns = [];
  const current = [];
  const deadlines = [];
  const owner = new Owner((game, event) => {
    const { type, seq, data } = event;
    deadlines[game] = { seq, dueAt: deadlineAfter(event) ?? Infinity };
    if (type === 'GameEnded') Object.assign(current[game], { ending: data.reason, endedAt: now });
    if (type === 'MovePlayed') current[game].spentMs = data.spentMs;
    if (type !== 'MovePlayed' && type !== 'GameCreated') return;
    const thinkMs = now < idleFrom ? PERIOD_MS - LATENCY_MS - STEP_MS * chance(4) ** 2 : Infinity;
    turns.push((current[game] = { ply: data.ply ?? 0, beganAt: now, thinkMs }));
  });
  const gateways = Array.from({ length: gatewayCount }, (_, slot) => new Gateway(`${slot}`, slot));
  const players = [];
  for (let game = 0; game < GAMES; game++) {
    owner.take({ receivedAt: now, setup: setupWith({ timeControl }) });
    current[game].thinkMs = chance(PERIOD_MS);
    players.push(new Player(game, 'first', chance), new Player(game, 'second', chance));
  }

  let sent = [];
  const received = [];
  function runOwner() {
    if (has('owner crashed')) {
      sent = sent.filter(({ expiry }) => expiry);
      received.length = 0;
    }
    if (has('owner crashed') || has('owner frozen')) return;
    for (const message of sent.splice(0)) received.push({ ...message, receivedAt: now });
    if (has('commits stalled')) return;
    for (const message of received.splice(0)) {
      const { gateway, heartbeat, receivedAt, requests = [] } = message;
      for (const { turn } of requests) if (turn) turn.arrivedAt ??= receivedAt;
      const { games } = owner;
      owner.take(message);
      for (const to of gateways) {
        const answer = to === gateway ? heartbeat : undefined;
        if ((answer || owner.games !== games) && !isLost(to) && !has('replies lost'))
          to.deliveries.push({ games: owner.games, heartbeat: answer });
      }
    }
  }

  function runClockService() {
    if (has('log down')) return;
    deadlines.forEach((deadline, game) => {
      if (now < deadline.dueAt) return;
      deadline.dueAt = now + 1_000;
      sent.push({ expiry: { game, seq: deadline.seq } });
    });
  }

  // The clock service keeps true time, so it asks late when the owner's clock is ahead.
  for (; now < idleFrom + 3 * PERIOD_MS + Math.abs(owner.skewMs); now += STEP_MS) {
    for (const { kind, until, slot, skewMs } of spans) {
      if (now < until || now >= until + STEP_MS) continue;
      if (kind === 'owner crashed') owner.takeOver(skewMs);
      if (kind === 'gateway crashed')
        gateways[slot % gatewayCount] = new Gateway(`${slot} at ${now}`, slot % gatewayCount);
    }
    runOwner();
    const alive = gateways.filter((gateway) => !has('gateway crashed', gateway));
    const frozen = alive.filter((gateway) => has('gateway frozen', gateway));
    const listening = alive.filter((gateway) => !frozen.includes(gateway));
    for (const gateway of listening) {
      const message = gateway.tick(now, has('gateway overloaded', gateway));
      if (message && !isLost(gateway)) sent.push(message);
    }
    for (const player of players) player.tick(now, current[player.game], listening, frozen);
    runClockService();
  }
  return { turns, downtimeMs: owner.uptime.downtimeMs };
}
