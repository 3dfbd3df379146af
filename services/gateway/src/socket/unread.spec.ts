import { cutSlowest, MOST_UNREAD_BYTES } from './unread.js';

test('the sockets with the most unread are ended, until the rest fit', () => {
  const ended = [];
  const peers = [0.4, 0, 0.1, 0.5, 0.3].map((share) => ({
    socket: { bufferedAmount: share * MOST_UNREAD_BYTES, terminate: () => ended.push(share) },
  }));
  cutSlowest(peers.slice(0, 4));
  expect(ended).toEqual([]);
  cutSlowest(peers);
  expect(ended).toEqual([0.5]);
});
