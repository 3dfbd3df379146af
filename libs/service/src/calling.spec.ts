import { once } from 'node:events';
import { createServer } from 'node:http';
import { Logger } from '@nestjs/common';
import { MOST_CALLS, Services } from './calling.js';
import { readSettings } from './settings.js';

beforeAll(() => Logger.overrideLogger(false));

test('past its bound a call is refused at once, and one that has failed no longer counts', async () => {
  const server = createServer((_, response) => response.end('{"ok":true}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const settings = readSettings({
    CROWNHEAD_AUTH_URLS: `http://127.0.0.1:${server.address().port}`,
  });
  const services = new Services(settings, { secret: () => 'secret' });
  const call = () => services.call('getTokenKeys', {});
  try {
    const waiting = Array.from({ length: MOST_CALLS }, call);
    // No turn of the event loop has passed, so none of those can have been answered.
    expect((await call()).refusal).toMatchObject({ message: expect.stringContaining('too busy') });
    expect(services.waitingFor('auth')).toBe(MOST_CALLS);
    await services.onApplicationShutdown();
    await Promise.all(waiting);
    expect(services.waitingFor('auth')).toBe(0);
  } finally {
    server.close().closeAllConnections();
  }
});
