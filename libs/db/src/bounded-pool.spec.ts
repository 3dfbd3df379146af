import { once } from 'node:events';
import { createServer } from 'node:net';
import { BoundedPool, MOST_WAITING } from './bounded-pool.js';

test('past the bound, a query fails at once instead of waiting', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const pool = new BoundedPool({ host: '127.0.0.1', port: silent.address().port, max: 1 });
  for (let count = 0; count <= MOST_WAITING; count++) pool.query('SELECT 1').catch(() => {});
  const [socket] = await once(silent, 'connection');
  try {
    await expect(pool.query('SELECT 1')).rejects.toThrow('already waiting');
    await expect(pool.connect()).rejects.toThrow('already waiting');
    expect(pool.waitingCount).toBe(MOST_WAITING);
  } finally {
    const ended = pool.end();
    socket.destroy();
    silent.close();
    await ended;
  }
});
