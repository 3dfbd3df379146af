import { SteadyPlay } from './steady-play.js';

const SCRIPT = ['a', 'b', 'c', 'd'];

/** A server that tells both seats what `answer` makes of a move. */
function tableThat(answer) {
  const listeners = [];
  const seat = () => {
    let fail;
    return {
      failure: new Promise((_, reject) => (fail = reject)),
      encodeMove: (move) => move,
      onMove: (listener) => listeners.push(listener),
      send: (move) =>
        answer(move)
          .then((told) => listeners.forEach((hear) => hear(told)))
          .catch(fail),
    };
  };
  return { gameId: 'g', seats: [seat(), seat()] };
}

test('moves that fall due behind a slow one are charged for that wait', async () => {
  const play = new SteadyPlay();
  const slowFirst = (move) =>
    new Promise((resolve) => setTimeout(resolve, move.ply === 1 ? 100 : 0, move));
  play.add(tableThat(slowFirst), SCRIPT);
  const latenciesMs = await play.play({ rate: 1_000, seconds: 0.003 });
  expect(latenciesMs.map((ms) => ms > 90)).toEqual([true, true, true]);
  expect(play.played().get('g')).toEqual(['a', 'b', 'c']);
});

test('a move that comes back changed fails the play', async () => {
  const play = new SteadyPlay();
  play.add(
    tableThat(async ({ ply }) => ({ ply, move: 'x' })),
    SCRIPT,
  );
  await expect(play.play({ rate: 1, seconds: 1 })).rejects.toThrow('gave x at ply 1');
});
