import { advance, heardUntil, isDown, NEW_PARTITION, withHeartbeat } from './uptime.js';

const beat = (uptime, now, id = 'a', good = true) => withHeartbeat(advance(uptime, now), id, good);

function beatUntil(uptime, until, id = 'a') {
  while (uptime.now < until) uptime = beat(uptime, Math.min(until, uptime.now + 500), id);
  return uptime;
}

const heard = beat(NEW_PARTITION, 1_000);

test('partition time never goes back', () => expect(advance(heard, 400).now).toBe(1_000));

test('a partition that no gateway has reached is not down', () => {
  const uptime = advance(NEW_PARTITION, 60_000);
  expect([uptime.downtimeMs, isDown(uptime), heardUntil(uptime)]).toEqual([0, false, 60_000]);
});

test('silence counts once it is over 2 s, from the last good heartbeat', () => {
  expect(advance(heard, 3_000).downtimeMs).toBe(0);
  expect(advance(heard, 3_001).downtimeMs).toBe(2_001);
});

test('a heartbeat that is not good breaks no silence', () =>
  expect(advance(beat(heard, 2_500, 'a', false), 4_000).downtimeMs).toBe(3_000));

test('an outage is counted once, however often it is looked at', () =>
  expect([4_000, 4_001, 9_000, 21_000].reduce(advance, heard).downtimeMs).toBe(20_000));

test('clocks stand for 5 s more after recovery', () => {
  const recovered = beat(heard, 11_000);
  expect(isDown(beatUntil(recovered, 15_999))).toBe(true);
  expect(isDown(beatUntil(recovered, 16_000))).toBe(false);
  expect(beatUntil(recovered, 60_000).downtimeMs).toBe(15_000);
});

describe('with a second gateway, which falls silent', () => {
  const both = beat(heard, 1_000, 'b');

  test('the partition is down, and heard only until that silence', () => {
    const uptime = beatUntil(both, 11_000);
    expect([uptime.downtimeMs, heardUntil(uptime)]).toEqual([10_000, 1_000]);
  });

  test('it is forgotten after 10 s', () => {
    expect(heardUntil(beatUntil(both, 11_001))).toBe(11_001);
    expect(beatUntil(both, 60_000).downtimeMs).toBe(15_500);
  });

  test('it is not forgotten while no other is good', () =>
    expect(beat(both, 60_000, 'a', false).gateways).toHaveLength(2));
});
