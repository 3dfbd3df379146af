import { WebSocketServer } from 'ws';
import { ADDRESS, announce } from './announce.mjs';
import { Game } from './draughts.mjs';

const tables = new Map();
const server = new WebSocketServer(ADDRESS, () => announce(server));

server.on('connection', (socket, { url }) => {
  if (!tables.has(url)) tables.set(url, { game: new Game(), sockets: [] });
  const { game, sockets } = tables.get(url);
  const seat = sockets.push(socket) - 1;

  socket.on('message', (frame) => {
    const { ply, move } = JSON.parse(frame);
    if (!game.play(seat, ply, move)) return socket.send(JSON.stringify({ type: 'refused', move }));
    const played = JSON.stringify({ type: 'moved', ply, move });
    for (const player of sockets) player.send(played);
  });
  socket.on('close', () => tables.delete(url));
  socket.send(JSON.stringify({ type: 'seated' }));
});
