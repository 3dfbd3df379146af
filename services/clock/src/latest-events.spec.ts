import { latestOfEachGame } from './latest-events.js';

const record = (key, seq, data = {}) => ({
  key,
  value: JSON.stringify({ commandId: 'c', data, gameId: key, seq, type: 'MovePlayed' }),
});

test('each game keeps its highest seq, also when older events are published again', () =>
  expect(
    latestOfEachGame([
      record('a', 9),
      record('b', 1),
      record('a', 10),
      record('a', 9),
      record('b', 2),
    ]),
  ).toEqual([record('a', 10), record('b', 2)]));

test('a seq inside the data is not the event’s', () =>
  expect(latestOfEachGame([record('a', 1, { seq: 50, offerSeq: 60 }), record('a', 2)])).toEqual([
    record('a', 2),
  ]));

test.each(['', 'not JSON', '{"seq":"one"}', '{"a": 12345}'])(
  '%j is kept, and displaces no event',
  (value) =>
    expect(latestOfEachGame([{ key: 'a', value }, record('a', 1)])).toEqual([
      record('a', 1),
      { key: 'a', value },
    ]),
);
