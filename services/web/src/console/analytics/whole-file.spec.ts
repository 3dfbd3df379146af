import { wholeFile } from './whole-file.js';

const read = (source, { signal = new AbortController().signal, onProgress = () => {} } = {}) =>
  wholeFile(new ReadableStream(source), { type: 'text/csv', signal, onProgress });

test('a large file keeps its pieces in order, and tells its progress', async () => {
  const pieces = [1, 2, 3, 4, 5].map((byte) => Buffer.alloc(3_000_000, byte));
  const told = [];
  const start = (stream) => {
    for (const piece of pieces) stream.enqueue(piece);
    stream.close();
  };
  const file = await read({ start }, { onProgress: (bytes) => told.push(bytes / 1e6) });
  expect(Buffer.concat(pieces).equals(Buffer.from(await file.arrayBuffer()))).toBe(true);
  expect(told).toEqual([3, 6, 9, 12, 15]);
});

test('a stream that breaks gives no file', async () => {
  const start = (stream) => stream.enqueue(Buffer.from('a,b\r\n'));
  const pull = (stream) => stream.error(new Error('broke off'));
  await expect(read({ start, pull })).rejects.toThrow('broke off');
});

test('cancelling ends the stream, and gives no file', async () => {
  const stop = new AbortController();
  let isCancelled = false;
  const source = {
    start: (stream) => stream.enqueue(Buffer.from('a,b\r\n')),
    cancel: () => void (isCancelled = true),
  };
  const reading = read(source, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
  expect(isCancelled).toBe(true);
});
