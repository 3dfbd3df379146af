import { once } from 'node:events';
import { SOCKET_PATH } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { WebSocket } from 'ws';

/** A socket with no client around it: it sends any frame, and neither mends nor hides any. */
export async function openRawSocket(arena, token, url = arena.system.url, options = {}) {
  const socket = arena.closeLater(new WebSocket(url.replace('http', 'ws') + SOCKET_PATH, options));
  const answers = [];
  const [events, presences, news, newsEndings] = [[], [], [], []];
  let closeCode;
  socket.on('close', (code) => (closeCode = code));
  socket.on('message', (text) => {
    const frame = JSON.parse(text);
    if (frame.type === 'event') events.push(frame.event);
    else if (frame.type === 'presence') presences.push(frame.presence);
    else if (frame.type === 'news') news.push(frame.news);
    else if (frame.type === 'newsEnded') newsEndings.push(frame.code);
    else answers.push(frame);
  });
  await once(socket, 'open');

  const raw = {
    ...{ socket, events, presences, news, newsEndings },
    send: (frame) =>
      socket.send(
        typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame),
      ),
    nextAnswer: () =>
      waitUntil('an answer', () => answers.length > 0, 10_000).then(() => answers.shift()),
    ask(frame) {
      raw.send(frame);
      return raw.nextAnswer();
    },
    closed: () => waitUntil('the socket to close', () => closeCode, 10_000).then(() => closeCode),
  };
  if (token) expect(await raw.ask({ type: 'auth', id: 0, token })).toMatchObject({ type: 'ack' });
  return raw;
}
