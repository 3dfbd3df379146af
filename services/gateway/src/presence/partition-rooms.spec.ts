import { PartitionRooms } from './partition-rooms.js';

const SEATS = { first: { id: 'an', bot: false }, second: { id: 'binh', bot: false } };
const presenceOf = (first, spectators) => ({ connected: { first, second: false }, spectators });

function gateway() {
  const rooms = new PartitionRooms();
  let number = 0;
  return {
    rooms,
    enter(playerId, listener) {
      const visit = { peer: { playerId }, listener };
      const room = rooms.enter('g', visit);
      room.seats = SEATS;
      rooms.touch(room);
      return () => rooms.leave(room, visit);
    },
    /** Answers as the owner would if this were its only gateway. */
    exchange(now) {
      const { games } = rooms.report(true);
      rooms.hear({ partition: 0, number: ++number, wantsWhole: false, games });
      rooms.announce(now);
    },
  };
}

test('only changes are reported, until an update is lost or the owner asks for all', () => {
  const { rooms, enter } = gateway();
  const leave = enter('an');
  const games = [['g', presenceOf(true, 0)]];
  const after = (number, wantsWhole) => {
    rooms.hear({ partition: 0, number, wantsWhole, games: [] });
    return rooms.report(false);
  };
  expect(rooms.report(false)).toEqual({ number: 1, whole: true, games });
  expect(after(1, false)).toBeUndefined();
  expect(after(3, false)).toEqual({ number: 2, whole: true, games });
  expect(after(4, true)).toEqual({ number: 3, whole: true, games });
  expect(rooms.report(true)).toEqual({ number: 4, whole: false, games: [] });
  leave();
  expect(rooms.report(false).games).toEqual([['g', presenceOf(false, 0)]]);
  expect(after(5, true).games).toEqual([]);
});

test('2,000 spectators who arrive in 20 s cost a few frames each, and all learn the total', () => {
  const { enter, exchange } = gateway();
  const told = [];
  let frames = 0;
  for (let now = 0; now < 25_000; now += 100) {
    for (let arrivals = 0; arrivals < 10 && now < 20_000; arrivals++) {
      const index = told.push(undefined) - 1;
      enter(null, (json) => {
        told[index] = JSON.parse(json).spectators;
        frames++;
      });
    }
    exchange(now);
    expect(told.includes(undefined)).toBe(false);
  }
  expect(told).toEqual(Array(2_000).fill(2_000));
  expect(frames).toBeLessThan(8 * 2_000);
});

test("a player's coming does not wait, as a spectator's does", () => {
  const { enter, exchange } = gateway();
  const told = [];
  enter(null, (json) => told.push(JSON.parse(json)));
  exchange(0);
  enter(null);
  exchange(1);
  enter('an');
  exchange(2);
  expect(told).toEqual([presenceOf(false, 1), presenceOf(true, 2)]);
});
