import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { createClient } from './client.js';

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

export const sessionOf = (token) => ({
  player: { id: 'p1', nickname: 'An' },
  token,
  refreshToken: `renews-${token}`,
});

/**
 * A client of a loopback server that answers as a test tells it to, for answers that a real one
 * does not give on demand. `onRequest` gives `[status, body, headers]`, or nothing for silence.
 */
export async function clientOfStub({ onRequest, onFrame, ...options }) {
  const received = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await text(incoming), at: performance.now() };
    received.push(request);
    const [status, body, answerHeaders] = (await onRequest(request, received.length)) ?? [];
    if (!status) return;
    response.writeHead(status, answerHeaders);
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => {
      const frame = JSON.parse(data);
      received.push(frame);
      onFrame(frame, (answer) => socket.send(JSON.stringify(answer)), socket);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = createClient({ url: `http://127.0.0.1:${server.address().port}/`, ...options });
  cleanUps.push(() => {
    client.close();
    server.close().closeAllConnections();
  });
  return { client, received };
}
