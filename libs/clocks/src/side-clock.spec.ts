import fc from 'fast-check';
import { allowanceMs, clockAfterMove, freshClock, readClock } from './side-clock.js';
import { DEFAULT_TIME_CONTROL } from './time-control.js';

const seconds = (count) => count * 1_000;

describe('byo-yomi', () => {
  const control = DEFAULT_TIME_CONTROL;
  const fresh = freshClock(control);

  test('a fresh default clock falls at 390 s', () => {
    expect(fresh).toEqual({ mainMs: seconds(300), periods: 3 });
    expect(allowanceMs(control, fresh)).toBe(seconds(390));
  });

  test.each([
    [0, seconds(300), 'main', 3, seconds(30)],
    [seconds(300) - 1, 1, 'main', 3, seconds(30)],
    [seconds(300), 0, 'byoyomi', 3, seconds(30)],
    [seconds(330) - 1, 0, 'byoyomi', 3, 1],
    [seconds(330), 0, 'byoyomi', 2, seconds(30)],
    [seconds(390) - 1, 0, 'byoyomi', 1, 1],
    [seconds(390), 0, 'byoyomi', 0, 0],
    [seconds(390) + 1, 0, 'byoyomi', 0, 0],
    [seconds(9_000), 0, 'byoyomi', 0, 0],
  ])('after %i ms it shows %i ms, %s, %i periods', (spentMs, mainMs, phase, periods, periodMs) =>
    expect(readClock(control, fresh, spentMs)).toEqual({ mainMs, phase, periods, periodMs }),
  );

  test('a move in main time spends only main time', () =>
    expect(clockAfterMove(control, fresh, seconds(100))).toEqual({
      mainMs: seconds(200),
      periods: 3,
    }));

  test('running out of main time loses no period', () =>
    expect(clockAfterMove(control, fresh, seconds(300))).toEqual({ mainMs: 0, periods: 3 }));

  test('one move may cross main time and several periods, and the last refills', () => {
    const after = clockAfterMove(control, fresh, seconds(390) - 1);
    expect(after).toEqual({ mainMs: 0, periods: 1 });
    expect(allowanceMs(control, after)).toBe(seconds(30));
  });

  test('with no main time, a period refills after every move', () => {
    const periodsOnly = { ...control, mainMs: 0, periods: 1 };
    const clock = freshClock(periodsOnly);
    expect(readClock(periodsOnly, clock, 0).phase).toBe('byoyomi');
    expect(allowanceMs(periodsOnly, clock)).toBe(seconds(30));
    expect(clockAfterMove(periodsOnly, clock, seconds(30) - 1)).toEqual(clock);
  });
});

describe('Fischer', () => {
  const control = { kind: 'fischer', mainMs: seconds(60), incrementMs: seconds(2) };
  const fresh = freshClock(control);

  test('the increment comes after the move, so it does not delay the flag', () => {
    expect(allowanceMs(control, fresh)).toBe(seconds(60));
    expect(clockAfterMove(control, fresh, seconds(60) - 1)).toEqual({ mainMs: 2_001, periods: 0 });
  });

  test('a quick move gains time', () =>
    expect(clockAfterMove(control, fresh, 500).mainMs).toBe(61_500));

  test('no increment is sudden death', () =>
    expect(clockAfterMove({ ...control, incrementMs: 0 }, fresh, 500).mainMs).toBe(59_500));

  test.each([
    [seconds(60) - 1, 1],
    [seconds(60), 0],
    [seconds(60) + 1, 0],
  ])('after %i ms it shows %i ms', (spentMs, mainMs) =>
    expect(readClock(control, fresh, spentMs)).toEqual({
      mainMs,
      phase: 'main',
      periods: 0,
      periodMs: 0,
    }),
  );
});

test('any clock shows exactly the time that is left before its flag', () => {
  const controls = fc.oneof(
    fc.record({
      kind: fc.constant('byoyomi'),
      mainMs: fc.nat(50),
      periods: fc.integer({ min: 1, max: 5 }),
      periodMs: fc.integer({ min: 1, max: 20 }),
    }),
    fc.record({
      kind: fc.constant('fischer'),
      mainMs: fc.integer({ min: 1, max: 150 }),
      incrementMs: fc.nat(20),
    }),
  );
  fc.assert(
    fc.property(controls, fc.nat(160), (control, spentMs) => {
      const clock = freshClock(control);
      const { mainMs, periods, periodMs } = readClock(control, clock, spentMs);
      const laterPeriodsMs = periods > 1 ? (periods - 1) * control.periodMs : 0;
      expect(mainMs + periodMs + laterPeriodsMs).toBe(
        Math.max(0, allowanceMs(control, clock) - spentMs),
      );
    }),
    { seed: 390, numRuns: 1_000 },
  );
});
