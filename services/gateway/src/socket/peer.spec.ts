import { jest } from '@jest/globals';
import { Peer, REFUSALS_BEFORE_REST } from './peer.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a socket that floods past its limits is left unread for a second', () => {
  let paused = false;
  const socket = { on() {}, pause: () => (paused = true), resume: () => (paused = false) };
  const peer = new Peer(socket, '192.0.2.1');
  function pausedAfter(refusals, code) {
    jest.advanceTimersByTime(1_001);
    for (let count = 0; count < refusals; count++) peer.wasRefused(code);
    return paused;
  }
  expect(pausedAfter(REFUSALS_BEFORE_REST, 'unavailable')).toBe(false);
  expect(pausedAfter(REFUSALS_BEFORE_REST, 'rate_limited')).toBe(true);
  expect(pausedAfter(REFUSALS_BEFORE_REST - 1, 'rate_limited')).toBe(false);
  expect(pausedAfter(REFUSALS_BEFORE_REST - 1, 'rate_limited')).toBe(false);
});
