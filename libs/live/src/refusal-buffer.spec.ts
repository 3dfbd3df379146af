import { REFUSAL_BUFFER, RefusalBuffer } from './refusal-buffer.js';

const refusal = (changes = {}) => ({
  ...{ gameId: 'g', playerId: 'an', kind: 'rate_limited', code: 'rate_limited', ply: 3, at: 0 },
  ...changes,
});

function filled(length, changesOf, buffer = new RefusalBuffer()) {
  for (let index = 0; index < length; index++) buffer.add(refusal(changesOf(index)));
  return buffer;
}

async function drained(buffer) {
  const sent = [];
  await buffer.drain(async (moves) => {
    expect(moves.length).toBeLessThanOrEqual(REFUSAL_BUFFER.perSend);
    sent.push(...moves);
  });
  return sent;
}

test('the same refusal is counted, a second at a time', async () =>
  expect(await drained(filled(1_500, (at) => ({ at })))).toMatchObject([
    { at: 0, lastAt: 999, count: 1_000 },
    { at: 1_000, lastAt: 1_499, count: 500 },
  ]));

test("a flood keeps its first and last, and leaves another player's alone", async () => {
  const buffer = filled(1, () => ({ playerId: 'binh' }));
  const [other, ...flood] = await drained(filled(10_000, (ply) => ({ ply }), buffer));
  expect(other.playerId).toBe('binh');
  expect([flood.length, flood[0].ply, flood.at(-1).ply]).toEqual([50, 0, 9_999]);
});

test('many floods leave room for a newcomer, and the whole is bounded', async () => {
  const floods = () => filled(100_000, (ply) => ({ ply, playerId: `p${Math.floor(ply / 50)}` }));
  const buffer = filled(1, () => ({}), floods());
  expect((await drained(buffer)).at(-1).playerId).toBe('an');
  const crowd = filled(60_000, (index) => ({ playerId: `p${index}` }));
  expect(await drained(crowd)).toHaveLength(REFUSAL_BUFFER.most);
});

test('what could not be sent is sent later, unchanged and once', async () => {
  const buffer = filled(1, () => ({}));
  await expect(buffer.drain(() => Promise.reject(new Error('down')))).rejects.toThrow('down');
  buffer.add(refusal({ at: 1 }));
  expect(await drained(buffer)).toMatchObject([
    { at: 0, count: 1 },
    { at: 1, count: 1 },
  ]);
  expect(await drained(buffer)).toEqual([]);
});
