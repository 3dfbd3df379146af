import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { relayDialect } from './contenders/ws-relay.js';
import { prepareRound } from './round.js';
import { takeSeat } from './seat.js';

const script = ['11-15', '23-19', '8-11', '22-17'];
let server;

afterEach(() => {
  for (const socket of server.clients) socket.terminate();
  server.close();
});

const tell = (sockets, frame) =>
  sockets.forEach((socket) => socket.send(JSON.stringify({ type: 'moved', ...frame })));

/** Plays the script through a server that does `answer` with each move. */
async function playThrough(answer, limits = { playMs: 30_000, graceMs: 30_000 }) {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (mover) => {
    mover.on('message', (frame) => {
      const opponent = [...server.clients].find((socket) => socket !== mover);
      answer(JSON.parse(frame), mover, opponent);
    });
    tell([mover], { type: 'seated' });
  });
  await once(server, 'listening');
  const join = () => takeSeat(`ws://127.0.0.1:${server.address().port}`, relayDialect);
  return prepareRound([{ gameId: 'g', script, seats: [await join(), await join()] }], limits)();
}

test('the sides move in turn, and each move is counted once', async () => {
  const movers = [];
  const { played, latenciesMs } = await playThrough((move, mover, opponent) => {
    movers.push([...server.clients].indexOf(mover));
    tell([mover, opponent], move);
  });

  expect(movers).toEqual([0, 1, 0, 1]);
  expect(played.get('g')).toEqual(script);
  expect(latenciesMs).toHaveLength(4);
});

test('when time is up, the move on its way is the last', async () => {
  const { played, latenciesMs } = await playThrough(
    (move, ...sockets) => setTimeout(() => tell(sockets, move), 20),
    { playMs: 1, graceMs: 30_000 },
  );

  expect(played.get('g')).toEqual(['11-15']);
  expect(latenciesMs).toHaveLength(1);
});

test.each([
  ['another move', (move, ...both) => tell(both, { ...move, move: '9-13' }), 'gave 9-13 at ply 1'],
  ['a move twice', (move, ...both) => tell([...both, ...both], move), 'gave 11-15 at ply 1'],
  ['a refusal', (_, mover) => tell([mover], { type: 'refused' }), 'refused'],
  ['a closed socket', (_, mover) => mover.close(1011), 'closed with code 1011'],
])('%s fails the round', async (_, answer, message) => {
  await expect(playThrough(answer)).rejects.toThrow(message);
});

test('a move that reaches only its mover is not counted', async () => {
  const round = playThrough((move, mover) => tell([mover], move), { playMs: 20, graceMs: 20 });
  await expect(round).rejects.toThrow('never reached both players');
});
