import { jest } from '@jest/globals';
import { clientOfStub, sessionOf } from '../stub-server.fixture.js';

const eventFrame = (seq) => ({ type: 'event', event: { gameId: 'g', seq } });

async function take(count, events) {
  const seqs = [];
  for await (const { seq } of events) if (seqs.push(seq) === count) break;
  return seqs;
}

test('a repeated event is dropped, and a skipped one is asked for', async () => {
  const { client } = await clientOfStub({
    onFrame: ({ type, id, after }, send) => {
      send({ type: 'ack', id });
      if (type !== 'subscribe') return;
      const seqs = after === 0 ? [1, 2, 2, 4] : [after + 1, after + 2];
      setTimeout(() => seqs.forEach((seq) => send(eventFrame(seq))), 20);
    },
  });
  expect(await take(4, client.watch('g'))).toEqual([1, 2, 3, 4]);
});

test('after close code 1013 it authenticates again and resumes after its last seq', async () => {
  const { client, received } = await clientOfStub({
    session: sessionOf('mine'),
    onFrame: ({ type, id, after }, send, socket) => {
      if (type === 'subscribe') send(eventFrame(after + 1));
      send({ type: 'ack', id });
      if (after === 0) socket.close(1013);
    },
  });
  expect(await take(2, client.watch('g'))).toEqual([1, 2]);
  expect(received.slice(0, 4)).toMatchObject([
    { type: 'auth', token: 'mine' },
    { type: 'subscribe', after: 0 },
    { type: 'auth', token: 'mine' },
    { type: 'subscribe', after: 1 },
  ]);
});

test.each([
  ['a close', (send, socket) => socket.close(1001)],
  ['a refusal', (send, socket, id) => send({ type: 'error', id, code: 'forbidden' })],
])('the last event is delivered before %s that follows it at once', async (_, finish) => {
  const { client } = await clientOfStub({
    onFrame: ({ id, after }, send, socket) => {
      if (after !== 0) return;
      [1, 2, 3].forEach((seq) => send(eventFrame(seq)));
      finish(send, socket, id);
    },
  });
  const events = client.watch('g');
  await events.next();
  // Lets the ending arrive while two events are unread.
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(await take(2, events)).toEqual([2, 3]);
});

test('a signal ends a watch that is waiting, and the last watcher unsubscribes', async () => {
  const stop = new AbortController();
  let onUnsubscribe;
  const unsubscribed = new Promise((resolve) => (onUnsubscribe = resolve));
  const { client } = await clientOfStub({
    onFrame: ({ type, id, gameId }, send) => {
      send({ type: 'ack', id });
      if (type === 'subscribe') stop.abort();
      else onUnsubscribe({ type, gameId });
    },
  });
  expect(await take(1, client.watch('g', { signal: stop.signal }))).toEqual([]);
  expect(await unsubscribed).toEqual({ type: 'unsubscribe', gameId: 'g' });
});

test('a bad cursor and an oversized request are refused without being sent', async () => {
  const { client, received } = await clientOfStub({ transport: 'socket' });
  await expect(take(1, client.watch('g', { after: -1 }))).rejects.toMatchObject({
    code: 'invalid_request',
  });
  await expect(client.createGuest({ nickname: 'ờ'.repeat(30_000) })).rejects.toMatchObject({
    code: 'too_large',
  });
  expect(received).toEqual([]);
});

test('close code 4403 fails streams and requests with `banned`, and only a new use dials again', async () => {
  const sockets = new Set();
  const { client } = await clientOfStub({
    session: sessionOf('mine'),
    transport: 'socket',
    onFrame: ({ type, id }, send, socket) => {
      sockets.add(socket);
      if (type === 'getAccount') return socket.close(4403, 'banned');
      if (type === 'subscribe') send(eventFrame(1));
      if (type === 'followNews') send({ type: 'news', news: { seq: 1 } });
      send({ type: 'ack', id });
    },
  });
  const streams = [client.watch('g'), client.news({ after: 0 })];
  await Promise.all(streams.map((stream) => stream.next()));
  await client.listVariants();
  const waiting = [client.getAccount(), ...streams.map((stream) => stream.next())];
  const codes = await Promise.all(waiting.map((each) => each.catch(({ code }) => code)));
  expect(codes).toEqual(['banned', 'banned', 'banned']);

  // Longer than the first wait before a redial.
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(sockets.size).toBe(1);
  expect(await take(1, client.watch('g'))).toEqual([1]);
  expect(sockets.size).toBe(2);
});

test('after close code 1001 it dials again with no back-off, but not twice in a row', async () => {
  let closes = 2;
  const { client } = await clientOfStub({
    onFrame: ({ id }, send, socket) => {
      if (closes-- > 0) return socket.close(1001);
      send({ type: 'ack', id });
      send(eventFrame(1));
    },
    // The redial is the last timer to be set before this is called.
    onConnection: (open) => open || waits.push(timers.mock.lastCall[1]),
  });
  const [timers, waits] = [jest.spyOn(globalThis, 'setTimeout'), []];
  // So that no connection lasts long enough to count as sound.
  jest.spyOn(performance, 'now').mockReturnValue(0);
  try {
    expect(await take(1, client.watch('g'))).toEqual([1]);
  } finally {
    jest.restoreAllMocks();
  }
  expect(waits[0]).toBe(0);
  expect(waits[1]).toBeGreaterThanOrEqual(200);
});
