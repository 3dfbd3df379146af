import fc from 'fast-check';
import { mergeChunks, packRecords, unpackRecords } from './chunks.js';

test('records are unpacked as they were packed', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aờ"\\ \n\r') });
  const record = fc.record({
    key: fc.stringMatching(/^[\w-]*$/),
    value: text.map((note) => JSON.stringify({ note })),
  });
  fc.assert(
    fc.property(fc.array(record, { minLength: 1 }), (records) => {
      expect(unpackRecords(packRecords(records))).toEqual(records);
    }),
    { seed: 3 },
  );
});

describe('merging', () => {
  const chunk = (topic, partition, ...values) => ({
    topic,
    partition,
    records: Object.freeze(values.map((value) => ({ key: 'k', value }))),
  });

  test('gives one chunk to each partition of each topic, in order', () =>
    expect(
      mergeChunks([
        chunk('game.events', 0, '1', '2'),
        chunk('game.events', 1, '3'),
        chunk('game.lifecycle', 0, '4'),
        chunk('game.events', 0, '5'),
      ]),
    ).toEqual([
      chunk('game.events', 0, '1', '2', '5'),
      chunk('game.events', 1, '3'),
      chunk('game.lifecycle', 0, '4'),
    ]));

  test('leaves out an empty chunk, which could not be packed', () =>
    expect(mergeChunks([chunk('game.events', 0)])).toEqual([]));
});
