import fc from 'fast-check';
import { toInstant } from './to-instant.js';

test('an instant is written as toISOString writes it', () => {
  const anyTime = fc.noBias(fc.integer({ min: -1e12, max: 1e13 }));
  const nearby = fc.array(fc.integer({ min: -120_000, max: 120_000 }), { minLength: 1 });
  fc.assert(
    fc.property(anyTime, nearby, (start, offsets) => {
      for (const time of offsets.map((offset) => start + offset))
        expect(toInstant(time)).toBe(new Date(time).toISOString());
    }),
    { seed: 5, numRuns: 500, examples: [[0, [-1, 0, 999, 1_000, 59_999, 60_000]]] },
  );
});
