import { readClock } from '@crownhead/clocks';
import fc from 'fast-check';
import { clockAfter, deadlineAt, faceOf, restingClock, timeText } from './clock-reading.js';

const byoyomi = { kind: 'byoyomi', mainMs: 300_000, periods: 3, periodMs: 30_000 };
const fischer = { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 };
const after = (control, ms) => clockAfter(control, restingClock(control), ms);

test.each([
  [299_999, { phase: 'main', mainMs: 1, periods: 3, periodMs: 30_000 }],
  [300_000, { phase: 'byoyomi', mainMs: 0, periods: 3, periodMs: 30_000 }],
  [329_999, { phase: 'byoyomi', mainMs: 0, periods: 3, periodMs: 1 }],
  [330_000, { phase: 'byoyomi', mainMs: 0, periods: 2, periodMs: 30_000 }],
  [389_999, { phase: 'byoyomi', mainMs: 0, periods: 1, periodMs: 1 }],
  [390_000, { phase: 'byoyomi', mainMs: 0, periods: 0, periodMs: 0 }],
])('the default clock after %i ms', (ms, reading) => expect(after(byoyomi, ms)).toEqual(reading));

test('a clock that runs on from any reading agrees with the server', () => {
  const ms = fc.nat(40).map((halves) => halves * 500);
  const periods = fc.integer({ min: 1, max: 5 });
  const periodMs = fc.constantFrom(1_000, 2_500);
  const controls = fc.oneof(
    fc.record({ kind: fc.constant('byoyomi'), mainMs: ms, periods, periodMs }),
    fc.record({ kind: fc.constant('fischer'), mainMs: ms, incrementMs: ms }),
  );
  fc.assert(
    fc.property(controls, ms, ms, fc.nat(1), (control, readAt, since, extra) => {
      const left = { mainMs: control.mainMs, periods: control.periods ?? 0 };
      expect(restingClock(control, left)).toEqual(readClock(control, left, 0));
      expect(clockAfter(control, readClock(control, left, readAt), since + extra)).toEqual(
        readClock(control, left, readAt + since + extra),
      );
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [300_000, '5:00'],
  [3_599_999, '59:59'],
  [3_665_000, '1:01:05'],
])('%i ms are written %s', (ms, text) => expect(timeText(ms)).toBe(text));

test.each([
  ['ten seconds', after(fischer, 170_000), '0:10', false],
  ['less', after(fischer, 170_001), '0:09.9', true],
  ['nothing', after(fischer, 200_000), '0:00.0', true],
  ['main time that periods follow', after(byoyomi, 297_000), '0:03', false],
  ['a fresh period', after(byoyomi, 300_000), '0:30', false],
  ['the end of a period', after(byoyomi, 326_550), '0:03.4', true],
])('the face of %s', (_, clock, text, isLow) => expect(faceOf(clock)).toEqual({ text, isLow }));

describe('a deadline', () => {
  const setAt = '2030-01-01T12:00:00Z';
  const due = '2030-01-01T12:00:30Z';
  const heard = { setAt, due, heardAt: 500 };
  const untimed = { clock: null, readAt: 400 };

  test("is counted from the server's time, whatever the device's", () => {
    const clock = { serverTime: '2030-01-01T12:00:10Z', deadline: due };
    expect(deadlineAt({ clock, readAt: 400 }, heard, 0)).toBe(20_400);
  });

  test("of a game without a clock goes by the device's time, if that is within the turn", () =>
    expect(deadlineAt(untimed, heard, Date.parse(setAt) + 10_000)).toBe(20_000));

  test.each([-60_000, 60_000])('goes by its event on a device that is %i ms out', (error) =>
    expect(deadlineAt(untimed, heard, Date.parse(setAt) + error)).toBe(30_500),
  );
});
