import fc from 'fast-check';
import { WholeRows } from './whole-rows.js';

const ids = ['g0-aaaaaaaaaaaaaaaa', 'g12-bbbbbbbbbbbbbbbb', 'g3-cccccccccccccccc'];
const ofGames = (write) => ids.map((id) => [write(id), { after: id }]);
const ofMoves = (write) =>
  ids.flatMap((id) => [1, 12].map((ply) => [write(id, ply), { after: id, afterPly: ply }]));

test.each([
  ['ndjson', '', ofGames((gameId) => `${JSON.stringify({ gameId, name: 'Bình' })}\n`)],
  ['ndjson', '', ofMoves((gameId, ply) => `${JSON.stringify({ gameId, ply })}\n`)],
  ['csv', '\uFEFFgameId,variant\r\n', ofGames((id) => `${id},pool,"Ánh, 1"\r\n`)],
  ['csv', '\uFEFFgameId,ply,side\r\n', ofMoves((id, ply) => `${id},${ply},first\r\n`)],
  ['pdn', '', ofGames((id) => `[White "Ễ *"]\n[GameId "${id}"]\n[Result "*"]\n\n1. 11-15 *\n\n`)],
])(
  '%s is given out in whole rows, each with its position, however it arrives',
  (format, heading, rows) => {
    let file = heading;
    const positions = new Map(rows.map(([text, position]) => [(file += text), position]));
    const bytes = new TextEncoder().encode(file);
    fc.assert(
      fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
        const ends = [...cuts.sort((a, b) => a - b), bytes.length];
        const cutter = new WholeRows(format);
        let given = '';
        for (const [index, end] of ends.entries()) {
          const whole = cutter.push(bytes.subarray(ends[index - 1] ?? 0, end));
          if (whole) expect(whole.position).toEqual(positions.get((given += whole.text)));
        }
        expect([given, cutter.finish()]).toEqual([file, '']);
      }),
      { seed: 6, numRuns: 50 },
    );
  },
);

test.each([
  ['a heading alone is a whole file', '\uFEFFgameId,variant\r\n', '\uFEFFgameId,variant\r\n'],
  ['a torn row is not', `${ids[0]},pool\r\n"THE EXPORT`, undefined],
])('%s', (_, text, rest) => {
  const cutter = new WholeRows('csv');
  cutter.push(new TextEncoder().encode(text));
  expect(cutter.finish()).toBe(rest);
});
