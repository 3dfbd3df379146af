import { clockText, counted, gameIdIn, secondsText, wordsOf } from './texts.js';

test('codes are written as words', () => {
  expect(['platform_fault', 'GameVoided', 'late'].map(wordsOf)).toEqual([
    'Platform fault',
    'Game voided',
    'Late',
  ]);
});

test('a clock is rounded down, and a time that was charged is exact', () => {
  expect([0, 59_999, 60_000, 245_380].map(clockText)).toEqual([
    '0:00.0',
    '0:59.9',
    '1:00.0',
    '4:05.3',
  ]);
  expect([1, 1_500].map(secondsText)).toEqual(['0.001 s', '1.5 s']);
});

test('only one of a thing is singular', () => {
  expect([0, 1, 1_200].map((count) => counted(count, 'game'))).toEqual([
    '0 games',
    '1 game',
    '1,200 games',
  ]);
});

test("a game's id is found in what people paste, but not in a longer id", () => {
  const id = 'g12-0123456789abcdeF';
  for (const pasted of [id, ` ${id}\n`, `https://play.example/game/${id}?ply=3`, `See ${id}.`])
    expect(gameIdIn(pasted)).toBe(id);
  for (const pasted of ['', id.slice(0, -1), `${id}0`, `x${id}`])
    expect(gameIdIn(pasted)).toBeUndefined();
});
