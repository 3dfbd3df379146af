import fc from 'fast-check';
import { Backlog, MAX_WAITING_LOAD } from './backlog.js';

function backlogWithCount() {
  const dropped = { load: 0 };
  return { dropped, backlog: new Backlog((load) => (dropped.load += load)) };
}

test('work that has waited 3 s goes whole, but for what came from the log', () => {
  const { backlog, dropped } = backlogWithCount();
  backlog.submit('move', 2, 0);
  backlog.addLogged(['record'], 1);
  backlog.submit('heartbeat', 1, 2_900);
  expect(backlog.take(3_000)).toEqual({ items: ['record'], submittedLoad: 0 });
  expect(dropped.load).toBe(3);

  backlog.submit('move', 2, 3_000);
  backlog.addLogged(['record'], 1);
  expect(backlog.take(5_999)).toEqual({ items: ['move', 'record'], submittedLoad: 2 });
});

test('a full backlog takes nothing for 3 s, even once it has room', () => {
  const { backlog, dropped } = backlogWithCount();
  backlog.submit('flood', MAX_WAITING_LOAD, 0);
  expect(backlog.submit('move', 2, 10)).toBe(false);
  expect(backlog.take(20).items).toEqual(['flood']);
  expect(backlog.submit('heartbeat', 1, 3_009)).toBe(false);
  expect(backlog.submit('heartbeat', 1, 3_010)).toBe(true);
  expect(dropped.load).toBe(3);
});

test('nothing that arrives within 3 s after the first of a run of drops is committed, and all is counted', () => {
  const step = fc.record({
    afterMs: fc.integer({ min: 1, max: 1_500 }),
    load: fc.constantFrom(1, 1, 1, 30_000),
    takes: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const { backlog, dropped } = backlogWithCount();
      const [sent, taken] = [[], new Set()];
      let now = 0;
      const take = () => backlog.take(now).items.forEach((item) => taken.add(item));
      for (const { afterMs, load, takes } of steps) {
        now += afterMs;
        if (takes) take();
        sent.push({ at: now, load });
        backlog.submit(sent.at(-1), load, now);
        expect(backlog.load).toBeLessThan(MAX_WAITING_LOAD + 30_000);
      }
      take();

      let firstDropAt;
      for (const item of sent) {
        if (!taken.has(item)) firstDropAt ??= item.at;
        else {
          expect(item.at - (firstDropAt ?? -Infinity)).toBeGreaterThanOrEqual(3_000);
          firstDropAt = undefined;
        }
      }
      const lost = sent.filter((item) => !taken.has(item));
      expect(dropped.load).toBe(lost.reduce((sum, { load }) => sum + load, 0));
    }),
    { seed: 8 },
  );
});
