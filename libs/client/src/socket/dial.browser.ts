import type { Dial } from './wire.js';

export const dial: Dial = (url, { onOpen, onText, onClose }) => {
  const socket = new WebSocket(url);
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => onText(String(data));
  socket.onclose = ({ code }) => onClose(code);
  return { send: (text) => socket.send(text), hangUp: () => socket.close() };
};
