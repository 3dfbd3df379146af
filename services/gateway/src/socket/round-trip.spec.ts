import { MEASURE_EVERY_MS, RoundTrip } from './round-trip.js';

function measured() {
  const pings = [];
  const roundTrip = new RoundTrip((payload) => pings.push(payload));
  roundTrip.measureIfDue(0);
  return { roundTrip, pings };
}

test('only the first pong that repeats the last ping counts', () => {
  const { roundTrip, pings } = measured();
  roundTrip.hearPong(Buffer.alloc(0), 1);
  roundTrip.hearPong(Buffer.alloc(8), 2);
  expect(roundTrip.use()).toBeUndefined();

  roundTrip.measureIfDue(MEASURE_EVERY_MS);
  roundTrip.hearPong(pings[0], MEASURE_EVERY_MS + 3);
  expect(roundTrip.use()).toBeUndefined();
  for (const ms of [80.9, 900, 900, 900]) roundTrip.hearPong(pings[1], MEASURE_EVERY_MS + ms);
  expect(roundTrip.use()).toBe(80);
});

test('the figure is the least of the last three samples', () => {
  const { roundTrip, pings } = measured();
  const figures = [50, 900, 70, 200, 300, 400].map((ms, index) => {
    roundTrip.measureIfDue(index * MEASURE_EVERY_MS);
    roundTrip.hearPong(pings.at(-1), index * MEASURE_EVERY_MS + ms);
    return roundTrip.use();
  });
  expect(figures).toEqual([50, 50, 50, 70, 70, 200]);
});

test('a socket is pinged again only after a command, and never sooner than the interval', () => {
  const { roundTrip, pings } = measured();
  const pingsBy = (now) => (roundTrip.measureIfDue(now), pings.length);
  expect(pingsBy(60_000)).toBe(1);
  roundTrip.use();
  expect(pingsBy(60_000)).toBe(2);
  roundTrip.use();
  const due = 60_000 + MEASURE_EVERY_MS;
  expect([due - 1, due, 2 * due].map(pingsBy)).toEqual([2, 3, 3]);
});
