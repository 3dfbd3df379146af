import { BACKLOG, Backlog } from './backlog.js';
import { SHED_FROM } from './strain.js';

const TICK_MS = 100;
const crowd = (number) => [`p${number}`, `10.0.${number % 200}.1`];

/** An owner that answers 500 commands a tick, in order. */
function simulation() {
  const backlog = new Backlog();
  const queue = [];
  let [now, sent] = [0, 0];
  function run(ms, offered, { answered = 500, senderOf = crowd } = {}) {
    const seen = { entered: 0, crowded: 0, full: 0, longestWaitMs: 0 };
    for (const end = now + ms; now < end; now += TICK_MS) {
      for (let count = 0; count < offered; count++) {
        const [playerId, address] = senderOf(sent++);
        const share = backlog.shareOf(address);
        const outcome = backlog.enter(playerId, share);
        seen[outcome]++;
        if (outcome === 'entered') queue.push({ playerId, share, since: now });
      }
      for (const { playerId, share, since } of queue.splice(0, answered)) {
        backlog.leave(playerId, share, true);
        seen.longestWaitMs = Math.max(seen.longestWaitMs, now - since);
      }
      backlog.sample(now - queue[0]?.since >= BACKLOG.lateMs, TICK_MS);
    }
    return seen;
  }
  return { backlog, run };
}

test('at twice the capacity, new games go first, waits stay short, and it recovers', () => {
  const { backlog, run } = simulation();
  expect(run(2_700, 1_000).full).toBe(0);
  expect(backlog.strain.ms).toBeGreaterThanOrEqual(SHED_FROM.first);
  run(5_000, 1_000);

  const { entered, full, crowded, longestWaitMs } = run(20_000, 1_000);
  expect([entered, full, crowded]).toEqual([100_000, 100_000, 0]);
  expect(longestWaitMs).toBeLessThanOrEqual(BACKLOG.lateMs);

  run(4_500, 250);
  expect(backlog.strain.ms).toBe(0);
  expect(backlog.shares.size + backlog.weightless + backlog.size).toBe(0);
});

test('neither full load, nor a stall, nor a slow owner with little to do gets a move shed', () => {
  const { run } = simulation();
  const spells = [
    run(10_000, 500),
    run(1_500, 200, { answered: 0 }),
    run(10_000, 200),
    run(20_000, 1, { answered: 0 }),
  ];
  expect(spells.map(({ full }) => full)).toEqual([0, 0, 0, 0]);
});

test.each([1, 50, 100_000])('one address with %d guests gets no move shed', (guests) => {
  const senderOf = (number) =>
    number % 1_000 === 0 ? crowd(number) : [`g${number % guests}`, '192.0.2.1'];
  const { backlog, run } = simulation();
  const { full, crowded } = run(10_000, 2_000, { senderOf, answered: 200 });
  expect(full).toBe(0);
  expect(crowded).toBeGreaterThan(0);
  expect(backlog.size).toBeLessThanOrEqual(BACKLOG.perAddress + BACKLOG.short);
});

test('a neighbour of those who flood can still move', () => {
  const { backlog, run } = simulation();
  run(100, 5_000, { senderOf: (number) => [`g${number % 5}`, '192.0.2.1'], answered: 0 });
  const enter = (playerId) => backlog.enter(playerId, backlog.shareOf('192.0.2.1'));
  expect([enter('g1'), enter('an')]).toEqual(['crowded', 'entered']);
});

test('when room is scarce, it is kept for the addresses that have little', () => {
  const { backlog, run } = simulation();
  run(100, 200, { senderOf: (number) => [`g${number}`, '192.0.2.1'], answered: 0 });
  const enterFrom = (address) => backlog.enter('an', backlog.shareOf(address), true);
  expect([enterFrom('192.0.2.1'), enterFrom('192.0.2.2')]).toEqual(['crowded', 'entered']);
});
