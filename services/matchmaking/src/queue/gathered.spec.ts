import { gathered } from './gathered.js';

test('calls that come together share a batch, and each has its own outcome', async () => {
  const batches = [];
  const halve = gathered(async (numbers) => {
    batches.push([...numbers]);
    return numbers.map((number) => (number % 2 ? new Error('odd') : number / 2));
  });
  expect(await halve(2)).toBe(1);
  expect(await Promise.allSettled([2, 3, 8, 2].map(halve))).toMatchObject([
    { value: 1 },
    { reason: { message: 'odd' } },
    { value: 4 },
    { value: 1 },
  ]);
  expect(batches).toEqual([[2], [2, 3, 8, 2]]);
});
