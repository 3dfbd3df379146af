import fc from 'fast-check';
import { spansOf } from './spans.js';

const SECOND = 1_000;
const bounds = { low: 0, high: 1_000_000 };

/** A partition with a record each second. */
async function spansFor(periods, isReadable = () => true) {
  let probes = 0;
  async function* scan(_topic, _partition, offset) {
    probes++;
    const value = isReadable(offset) ? JSON.stringify({ at: new Date(offset * SECOND) }) : '?';
    yield { records: [{ key: '', value }] };
  }
  const spans = [];
  for await (const span of spansOf({ scan }, { bounds }, periods)) spans.push(span);
  return { spans, probes, size: spans.reduce((sum, [from, to]) => sum + to - from, 0) };
}

test('all of time is the whole partition, with no search', async () =>
  expect(await spansFor([[-Infinity, Infinity]])).toMatchObject({ spans: [[0, 1e6]], probes: 0 }));

test('a game and its void, days apart, cost a few reads each', async () => {
  const { spans, probes, size } = await spansFor([
    [900_000 * SECOND, 900_000 * SECOND],
    [5_000 * SECOND, 5_600 * SECOND],
  ]);
  expect(spans).toHaveLength(2);
  expect(probes).toBeLessThan(50);
  expect(size).toBeLessThan(2_700);
});

test('the spans hold every record of the periods once, even among unreadable ones', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(900_000), fc.nat(20_000)), { maxLength: 6 }),
      fc.integer({ min: 1, max: 20 }),
      async (starts, gap) => {
        const periods = starts.map(([from, length]) => [from * SECOND, (from + length) * SECOND]);
        const { spans } = await spansFor(periods, (offset) => offset % gap !== 0);
        expect(spans.flat()).toEqual(spans.flat().toSorted((a, b) => a - b));
        for (const [start, length] of starts) {
          const held = spans.map(
            ([from, to]) => Math.min(to, start + length + 1) - Math.max(from, start),
          );
          expect(held.reduce((sum, each) => sum + Math.max(0, each), 0)).toBe(length + 1);
        }
      },
    ),
    { seed: 6, numRuns: 200 },
  ));
