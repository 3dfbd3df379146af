import { isInPlay } from '../history.js';
import { skewed } from '../mischief.js';
import { TURN_MS } from '../tables.js';
import { withCopy, withGateway } from './copies.js';

/** More than a turn. Whenever a slower clock takes over, the games' clocks stand for this long. */
const OWNER_SKEW_MS = TURN_MS + 2_000;
/** A wrong time zone, and more than the life of a token. */
const GATEWAY_SKEW_MS = 3_600_000;

/** How far off the date on each game's last move was when its players saw it. */
const errorsOf = (games) =>
  games.filter(isInPlay).flatMap(({ seen, movesSeenAt }) => {
    const move = seen.first.findLast(({ type }) => type === 'MovePlayed');
    return move ? Date.parse(move.at) - movesSeenAt.first.at(-1) : [];
  });

/** A wrong clock takes over and runs the games' clocks, and then a right one takes over from it. */
const skewedOwner = (skewMs) => ({
  uses: ['game'],
  stopsClocks: true,
  async deal(stage) {
    const { system, crowd } = stage;
    async function play() {
      await crowd.until('a move dated by the wrong clock', () =>
        errorsOf(crowd.games).some((errorMs) => Math.abs(errorMs - skewMs) < 1_000),
      );
      await crowd.clocksRun();
    }
    if (system.mode === 'cluster') return withCopy(stage, 'game', skewed(skewMs), play);
    await system.restart(skewed(skewMs));
    await play().finally(() => system.restart());
  },
});

const skewedGateway = (skewMs) => ({
  uses: ['balancer'],
  stopsClocks: true,
  deal: (stage) =>
    withGateway(stage, skewed(skewMs), ({ output }) => expect(output()).toMatch(/clock is off/)),
});

export const CLOCK_FAULTS = {
  'a game service whose clock is ahead': skewedOwner(OWNER_SKEW_MS),
  'a game service whose clock is behind': skewedOwner(-OWNER_SKEW_MS),
  'a gateway whose clock is ahead': skewedGateway(GATEWAY_SKEW_MS),
  'a gateway whose clock is behind': skewedGateway(-GATEWAY_SKEW_MS),
};
