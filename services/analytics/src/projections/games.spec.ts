import fc from 'fast-check';
import { finishedGameOf, finishedRow, movesRow } from './game-rows.js';
import { settle } from './games.js';

const setup = {
  ...{ variant: 'american', options: {}, mode: 'computer' },
  timeControl: { kind: 'byoyomi', mainMs: 0, periods: 3, periodMs: 30_000 },
  players: {
    first: { id: 'an', computer: null },
    second: { id: 'computer-easy', computer: 'easy' },
  },
};
const at = (minute) => `2030-01-01T00:0${minute}:00.000Z`;
const record = (seq, minute, type, data) => ({
  ...{ gameId: 'g0-0000000000000000', seq, version: 1, at: at(minute), type },
  data: { ...setup, ...data },
});
const moves = Array.from({ length: 63 }, (_, index) => ({ move: '1-5', spentMs: index + 1 }));
const ending = { winner: null, reason: 'repetition', repeatedPlies: [55, 59, 63] };
const started = record(1, 0, 'GameStarted');
const finished = record(65, 5, 'GameFinished', { ...ending, startedAt: at(0), moves });
const voided = record(66, 9, 'GameVoided', { reason: 'mistake' });

test('a game ends once and is voided once, however its records are batched and repeated', () => {
  const repeats = (...records) => fc.array(fc.constantFrom(...records), { maxLength: 3 });
  const delivered = fc
    .tuple(repeats(started), repeats(started, finished), repeats(started, finished, voided))
    .map(([a, b, c]) => [started, ...a, finished, ...b, voided, ...c]);
  const property = fc.property(delivered, fc.integer({ min: 1, max: 12 }), (records, size) => {
    const known = { seqs: new Map(), endings: new Map() };
    const commits = [];
    for (let from = 0; from < records.length; from += size)
      commits.push(settle(known, records.slice(from, from + size)));
    expect(commits.flatMap(({ endings }) => endings.finished)).toEqual([finished]);
    expect(commits.flatMap(({ endings }) => endings.voided)).toEqual([finished]);
    expect(commits.flatMap(({ rows }) => rows).at(-1)).toMatchObject({
      ...{ status: 'voided', reason: 'repetition', void_reason: 'mistake' },
      ...{ started_at: at(0), ended_at: at(5), changed_at: at(9) },
    });
  });
  fc.assert(property, { seed: 1 });
});

test("a game's rows give back the record that they were made from", () => {
  const dates = { started_at: new Date(at(0)), ended_at: new Date(at(5)) };
  const row = { ...finishedRow(finished), ...movesRow(finished), ...dates };
  expect(finishedGameOf(row)).toEqual(finished);
});

test('time is summed by side and by stage, without the first move of each', () =>
  expect(finishedRow(finished)).toMatchObject({
    ...{ plies: 63, duration_ms: 300_000, first_spent_ms: 1_023, second_spent_ms: 990 },
    ...{ opening_ms: 207, middle_ms: 1_620 },
  }));
