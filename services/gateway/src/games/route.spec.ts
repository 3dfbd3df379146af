import { advance, NEW_PARTITION, withHeartbeat } from '@crownhead/clocks';
import { Route } from './route.js';

/** The downtime that an owner has counted by `until`, when one move was shed at `shedAt`. */
function downtimeBy(until, shedAt) {
  const route = new Route(0);
  let uptime = NEW_PARTITION;
  for (let now = 100; now <= until; now += 100) {
    if (now === shedAt) route.stopClocks(now);
    const heartbeat = route.nextHeartbeat(now);
    uptime = advance(uptime, now);
    if (!heartbeat) continue;
    uptime = withHeartbeat(uptime, 'gateway', heartbeat.good);
    route.pulse.answered(heartbeat.number, now);
  }
  return uptime.downtimeMs;
}

test.each([5_000, 5_100, 5_200, 5_300, 5_400])(
  'a lone move shed at %d ms is credited all of its wait, and then the clocks run again',
  (shedAt) => {
    expect(downtimeBy(shedAt + 2_000, shedAt)).toBeGreaterThanOrEqual(2_000);
    expect(downtimeBy(shedAt + 10_000, shedAt)).toBe(downtimeBy(shedAt + 60_000, shedAt));
    expect(downtimeBy(shedAt + 2_000)).toBe(0);
  },
);

test('of a long backlog, only what the owner has passed is sent again', () => {
  const route = new Route(0);
  route.lastAnswered = 10;
  expect(route.mayHaveLost(11)).toBe(true);
  while (!route.backlog.isLong) route.backlog.enter('an');
  expect([route.mayHaveLost(9), route.mayHaveLost(11)]).toEqual([true, false]);
});
