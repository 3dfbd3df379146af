import { jest } from '@jest/globals';
import { BackgroundLoop } from './background-loop.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const taking = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));

/** Fake time gives 1 ms to an immediate that a timer sets. */
const roughNow = () => Math.floor(performance.now() / 10) * 10;

function loopOf(task, pace = {}) {
  const starts = [];
  const warnings = [];
  const run = () => {
    starts.push(roughNow());
    return task();
  };
  const loop = new BackgroundLoop({ warn: (text) => warnings.push(text) }, run, pace);
  return { loop, starts, warnings };
}

test('wakes that come together make one run', async () => {
  const { loop, starts } = loopOf(taking(10));
  await pass(100);
  loop.wake();
  loop.wake();
  await pass(1_000);
  expect(starts).toEqual([100]);
});

test('wakes during a run make one more, after it', async () => {
  const { loop, starts } = loopOf(taking(100));
  loop.wake();
  await pass(50);
  loop.wake();
  loop.wake();
  await pass(1_000);
  expect(starts).toEqual([0, 100]);
});

test('spacing is counted from start to start', async () => {
  const { loop, starts } = loopOf(taking(50), { spacingMs: 200 });
  loop.wake();
  await pass(10);
  loop.wake();
  await pass(1_000);
  expect(starts).toEqual([0, 200]);
});

test('polling needs no wake', async () => {
  const { starts } = loopOf(taking(10), { pollMs: 300 });
  await pass(1_000);
  expect(starts).toEqual([300, 600, 900]);
});

test('a failed run is tried again, and each spell of one cause is logged once', async () => {
  const causes = ['down', 'down', 'full', undefined, 'full'];
  const { loop, starts, warnings } = loopOf(() => {
    const cause = causes.shift();
    if (cause) throw new Error(cause);
  });
  loop.wake();
  await pass(1_000);
  loop.wake();
  await pass(1_000);
  expect(starts).toEqual([0, 200, 400, 600, 1_000, 1_200]);
  expect(warnings).toEqual(['down', 'full', 'full'].map((cause) => `Retrying after: ${cause}`));
});

test('stopping waits for the run in progress, and leaves no run or timer', async () => {
  const { loop, starts } = loopOf(taking(100), { pollMs: 30 });
  await pass(70);
  const stoppedAt = loop.stop().then(roughNow);
  await pass(1_000);
  expect([await stoppedAt, starts, jest.getTimerCount()]).toEqual([130, [30], 0]);
});

test('stopping cancels a run that has not begun', async () => {
  const { loop, starts } = loopOf(taking(10));
  loop.wake();
  await loop.stop();
  await pass(1_000);
  expect(starts).toEqual([]);
});
