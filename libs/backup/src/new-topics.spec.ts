import { unpackRecords } from '@crownhead/log';
import fc from 'fast-check';
import { lineOf } from './log-entries.js';
import { NewTopics } from './new-topics.js';

/** One partition of one topic. */
function logOf(lines) {
  const stored = [...lines];
  return {
    stored,
    describe: async () => ({ id: 'kafka:1' }),
    bounds: async (topic) => (topic === 'auth.events' ? [{ low: 0, high: stored.length }] : []),
    send: async ([{ records }]) => void stored.push(...records.map(lineOf)),
    async *scan(_topic, _partition, from, to) {
      for (const line of stored.slice(from, to)) yield { records: unpackRecords(line) };
    },
  };
}

/** Gives the position after each part. */
async function publish(log, parts) {
  const topics = await NewTopics.open(log);
  await topics.turnTo('auth.events', 0);
  const positions = [];
  for (const part of parts) {
    await topics.append(part);
    positions.push(await topics.position());
  }
  await topics.finish();
  return positions;
}

test('wherever a restore stopped, and whichever sends were stored twice, each reader goes on from its place', () => {
  const send = fc.record({ size: fc.integer({ min: 1, max: 4 }), repeated: fc.nat(4) });
  const property = fc.asyncProperty(fc.array(send), fc.nat(30), async (sends, reached) => {
    const parts = sends.map(({ size }, part) =>
      Array.from({ length: size }, (_, n) => `${part} ${n}`),
    );
    const sent = parts.flatMap((part, index) => [...part.slice(0, sends[index].repeated), ...part]);
    const log = logOf(sent.slice(0, reached));
    const positions = await publish(log, parts);
    const upTo = (end) => [...new Set(log.stored.slice(0, end))];
    expect(upTo()).toEqual(parts.flat());
    expect(positions.map(upTo)).toEqual(parts.map((_, index) => parts.slice(0, index + 1).flat()));
    expect(log.stored.length - Math.min(reached, sent.length)).toBe(
      parts.flat().length - new Set(sent.slice(0, reached)).size,
    );
  });
  return fc.assert(property, { seed: 1 });
});

test.each([[['a 1', 'x 9']], [['a 1', 'b 2', 'x 9']]])(
  '%j is no start of its records',
  async (found) => {
    const log = logOf(found);
    await expect(publish(log, [['a 1', 'b 2']])).rejects.toThrow('Kafka is not empty');
    expect(log.stored).toEqual(found);
  },
);

test("a stranger's record stays one line, and JSON that was readable stays so", () => {
  const value = JSON.stringify({ type: 'A b' }, null, 2);
  const lines = [
    { key: 'a b\n', value },
    { key: '', value: '\0\x1e' },
  ].map(lineOf);
  const records = unpackRecords(lines.join('\n'));
  expect(JSON.parse(records[0].value)).toEqual({ type: 'A b' });
  expect(records.slice(1)).toEqual([{ key: '', value: '\uFFFD\uFFFD' }]);
});
