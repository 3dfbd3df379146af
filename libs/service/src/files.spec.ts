import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { sendChunks } from './files.js';

const MEBIBYTE = Buffer.alloc(1_048_576);

/** Serves an endless file to a client that reads nothing, and gives how much of it was made. */
async function mebibytesMade(stallMs, onResponse) {
  let made = 0;
  let closed = false;
  async function* endless() {
    try {
      for (; ; made++) yield MEBIBYTE;
    } finally {
      closed = true;
    }
  }
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  get(`http://127.0.0.1:${server.address().port}`, onResponse).on('error', () => {});
  const [, response] = await once(server, 'request');
  await sendChunks(response, endless(), { stallMs });
  server.close();
  expect([closed, response.writableEnded]).toEqual([true, false]);
  return made;
}

test('for a reader who stalls, only what the sockets hold is made, and then it is cut off', async () => {
  let stalled;
  expect(await mebibytesMade(100, (response) => (stalled = response))).toBeLessThan(100);
  stalled?.destroy();
});

test('the making ends as soon as the reader goes away', async () => {
  expect(await mebibytesMade(3_600_000, (response) => response.destroy())).toBeLessThan(100);
});
