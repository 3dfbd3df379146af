import { Pulse } from './pulse.js';

function afterFirstHeartbeat() {
  const pulse = new Pulse();
  pulse.next(0);
  return pulse;
}

test('the first heartbeat is not good, since none was answered before it', () =>
  expect(new Pulse().next(0)).toEqual({ number: 1, good: false }));

test('an answered heartbeat is followed by a good one, half a second later', () => {
  const pulse = afterFirstHeartbeat();
  pulse.answered(1, 20);
  expect([pulse.next(499), pulse.next(500)]).toEqual([undefined, { number: 2, good: true }]);
});

test('an unanswered one is given a second', () => {
  const pulse = afterFirstHeartbeat();
  expect([pulse.next(999), pulse.next(1_000)]).toEqual([undefined, { number: 2, good: false }]);
});

test.each([
  [1_000, true],
  [1_001, false],
])('an answer after %i ms makes the next good: %s', (now, good) => {
  const pulse = afterFirstHeartbeat();
  pulse.answered(1, now);
  expect(pulse.next(now).good).toBe(good);
});

test('an answer to an older heartbeat shows life, but makes none good', () => {
  const pulse = afterFirstHeartbeat();
  pulse.next(1_000);
  pulse.answered(1, 1_100);
  expect([pulse.answeredAt, pulse.next(2_000).good]).toEqual([1_100, false]);
});

test('a shed move spoils the next heartbeat alone', () => {
  const pulse = afterFirstHeartbeat();
  pulse.answered(1, 20);
  pulse.moveWasShed();
  expect(pulse.next(500).good).toBe(false);
  pulse.answered(2, 520);
  expect(pulse.next(1_000).good).toBe(true);
});
