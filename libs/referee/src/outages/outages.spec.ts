import fc from 'fast-check';
import { LATENCY_MS, PERIOD_MS, simulate } from './simulation.fixture.js';

/** An interruption shorter than this may go uncredited. */
const SHORT_MS = 3_000;

const OUTAGES = [
  'owner crashed',
  'owner frozen',
  'owner cut off',
  'commits stalled',
  'replies lost',
  'messages lost',
  'gateway crashed',
  'gateway frozen',
  'gateway cut off',
  'gateway overloaded',
];

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

const faultOf = (...kinds) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    afterMs: between(0, 15_000),
    forMs: fc.oneof(between(100, 6_000), between(6_000, 25_000)),
    slot: between(0, 2),
    skewMs: fc.oneof(between(-1_000, 1_000), between(-20_000, 20_000)),
  });

function forRuns(numRuns, faults, check) {
  const runs = fc.record({ seed: between(0, 1e9), gatewayCount: between(1, 3), faults });
  fc.assert(
    fc.property(runs, (run) => check(simulate(run))),
    { seed: 4, numRuns, endOnFailure: true },
  );
}

const isIdle = ({ thinkMs }) => thinkMs === Infinity;
/** How much longer a turn took than its player thought. */
const delayOf = ({ beganAt, thinkMs, arrivedAt = Infinity }) => arrivedAt - beganAt - thinkMs;

function expectFairness({ turns }) {
  const timed = turns.filter((turn) => turn.ply >= 2 && !isIdle(turn));
  expect(timed.length).toBeGreaterThan(0);
  expect(timed.filter((turn) => turn.ending && delayOf(turn) > SHORT_MS + LATENCY_MS)).toEqual([]);
  expect(turns.filter((turn) => isIdle(turn) && turn.ending !== 'timeout')).toEqual([]);
}

describe('nobody in time loses to a long interruption, and the idle are flagged afterwards', () => {
  test.each(OUTAGES)('%s', (kind) => forRuns(20, fc.tuple(faultOf(kind)), expectFairness));

  test('several faults together', () =>
    forRuns(
      100,
      fc.array(faultOf(...OUTAGES, 'log down'), { minLength: 2, maxLength: 3 }),
      expectFairness,
    ));
});

test.each([
  ['nothing is wrong', fc.constant([])],
  ['only the log is down', fc.tuple(faultOf('log down'))],
])('when %s, no time is credited, and just the idle lose, at once', (_, faults) =>
  forRuns(10, faults, ({ turns, downtimeMs }) => {
    expect(downtimeMs).toBe(0);
    const lost = turns.filter(({ ending }) => ending);
    expect(lost).toEqual(turns.filter(isIdle));
    expect(lost).not.toEqual([]);
    for (const { beganAt, endedAt } of lost) {
      expect(endedAt - beganAt).toBeGreaterThanOrEqual(PERIOD_MS);
      expect(endedAt - beganAt).toBeLessThan(PERIOD_MS + 2_000);
    }
  }),
);
