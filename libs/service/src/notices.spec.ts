import { accept, unavailable } from '@crownhead/contracts';
import { jest } from '@jest/globals';
import { Notices } from './notices.js';

beforeEach(() => void jest.useFakeTimers({ now: 3_600_000 }));
afterEach(() => void jest.useRealTimers());

function following(auth) {
  const call = async () =>
    auth.isUp
      ? accept({ notices: [], last: 0, hasMore: false, now: auth.clock?.() })
      : unavailable('Down.');
  return new Notices({ call });
}

test("auth's time ignores this process's clock, and stops for players while auth is down", async () => {
  const auth = { isUp: true, clock: () => Date.now() - 3_600_000 };
  const notices = following(auth);
  await jest.advanceTimersByTimeAsync(10_500);
  expect(notices.authTime()).toBe(10_500);

  auth.isUp = false;
  await jest.advanceTimersByTimeAsync(60_000);
  expect(notices.authTime()).toBe(13_000);
  expect(notices.authTime({ roles: ['admin'] })).toBe(70_500);

  auth.isUp = true;
  await jest.advanceTimersByTimeAsync(1_000);
  expect(notices.authTime()).toBe(71_500);
});

test("an older auth tells no time, so it is this process's", async () => {
  const notices = following({ isUp: true });
  await jest.advanceTimersByTimeAsync(10_500);
  expect(notices.authTime()).toBe(Date.now());
});
