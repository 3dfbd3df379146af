import { json } from 'node:stream/consumers';
import { BUDGETS, SOCKET_PATH } from '@crownhead/contracts';
import { WebSocket } from 'ws';

export const forwardedFor = (address) => ({ headers: { 'x-forwarded-for': address } });

/** Gives `{socket}`, or the problem document that refused it. */
export function dial(arena, { path = SOCKET_PATH, ...options } = {}) {
  const socket = new WebSocket(arena.system.url.replace('http', 'ws') + path, options);
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.once('unexpected-response', (_, response) => resolve(json(response)));
    socket.once('open', () => {
      arena.closeLater({ close: () => socket.terminate() });
      resolve({ socket });
    });
  });
}

/** Sends a whole budget of pings, and one more. True if that one was refused. */
export async function spendReads(socket) {
  const last = new Promise((resolve) =>
    socket.on('message', (text) => text.includes('"id":"last"') && resolve(JSON.parse(text))),
  );
  for (let id = 0; id < BUDGETS.reads.requests; id++)
    socket.send(JSON.stringify({ type: 'ping', id }));
  socket.send(JSON.stringify({ type: 'ping', id: 'last' }));
  return (await last).code === 'rate_limited';
}

const currentWindow = () => Math.floor(Date.now() / 1_000 / BUDGETS.reads.windowSeconds);

/** What `observe` gives after `spend`, from a try on which both fell within one window. */
export async function whileSpent(spend, observe) {
  for (let tries = 0; tries < 10; tries++) {
    const window = currentWindow();
    const isSpent = await spend();
    const seen = await observe();
    if (window !== currentWindow()) continue;
    expect(isSpent).toBe(true);
    return seen;
  }
  throw new Error('No try fell within one window');
}
