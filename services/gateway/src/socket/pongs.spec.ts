import { EventEmitter } from 'node:events';
import { jest } from '@jest/globals';
import { expectPongs, PING_MS } from './pongs.js';

function opened() {
  const socket = Object.assign(new EventEmitter(), {
    sent: [],
    ping: () => socket.sent.push('ping'),
    terminate() {
      socket.sent.push('end');
      socket.emit('close');
    },
  });
  expectPongs(socket);
  return socket;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a socket is ended once a ping is unanswered by the next, and its timer with it', () => {
  const socket = opened();
  jest.advanceTimersByTime(PING_MS);
  socket.emit('pong');
  jest.advanceTimersByTime(2 * PING_MS - 1);
  expect(socket.sent).toEqual(['ping', 'ping']);
  jest.advanceTimersByTime(1);
  expect(socket.sent).toEqual(['ping', 'ping', 'end']);
  expect(jest.getTimerCount()).toBe(0);
});

test('sockets that opened apart are pinged apart', () => {
  const early = opened();
  jest.advanceTimersByTime(PING_MS / 2);
  const late = opened();
  jest.advanceTimersByTime(PING_MS / 2);
  expect([early.sent, late.sent]).toEqual([['ping'], []]);
});
