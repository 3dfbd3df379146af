import { setImmediate as turn } from 'node:timers/promises';
import { requestsOf, sendAway } from './leaving.js';

const openSocket = () => ({
  OPEN: 1,
  readyState: 1,
  pause() {
    this.paused = true;
  },
  resume() {
    this.paused = false;
  },
  close(code) {
    Object.assign(this, { code, readyState: 2 });
  },
});

test('a socket is closed with 1001 once its requests are answered, and takes no more meanwhile', async () => {
  const [idle, busy] = [openSocket(), openSocket()];
  requestsOf(busy).unanswered++;
  const leaving = sendAway(new Set([idle, busy]));
  await turn();
  expect(idle).toMatchObject({ code: 1001, paused: false });
  expect(busy).toMatchObject({ readyState: 1, paused: true });

  requestsOf(busy).unanswered--;
  await leaving;
  expect(busy).toMatchObject({ code: 1001, paused: false });
});

test('a crowd is not sent away at once, and a latecomer goes too', async () => {
  const sockets = new Set(Array.from({ length: 2_000 }, openSocket));
  const closed = () => [...sockets].filter(({ code }) => code === 1001).length;
  const leaving = sendAway(sockets);
  expect(closed()).toBeLessThan(2_000);
  sockets.add(openSocket());
  await leaving;
  expect(closed()).toBe(2_001);
});
