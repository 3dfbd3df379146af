import { WebSocket } from 'ws';
import type { Dial } from './wire.js';

export const dial: Dial = (url, { onOpen, onText, onClose }) => {
  const socket = new WebSocket(url)
    .on('open', onOpen)
    .on('message', (data) => onText(String(data)))
    .on('error', () => onClose())
    .on('close', onClose);
  // A closing handshake with a silent peer would keep the process alive for 30 s.
  return { send: (text) => socket.send(text), hangUp: () => socket.terminate() };
};
