import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { Client } from 'undici';
import { Drain } from './drain.js';

async function serving() {
  const server = createServer((request, response) => request.url === '/slow' || response.end('ok'));
  const drain = new Drain(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const get = (path) => new Client(`http://127.0.0.1:${port}`).request({ method: 'GET', path });
  return { server, drain, port, get };
}

test('a request in flight is answered after the port has closed', async () => {
  const { server, drain, get } = await serving();
  const slow = get('/slow');
  const [, response] = await once(server, 'request');
  let drained = false;
  const draining = drain.run(0).then(() => (drained = true));

  await expect(get('/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  expect(drained).toBe(false);
  response.end('late');
  expect(await (await slow).body.text()).toBe('late');
  await draining;
});

test('during the drain it serves, and asks each client to dial again', async () => {
  const { drain, get } = await serving();
  expect((await get('/')).headers.connection).toBe('keep-alive');
  const draining = drain.run(1_000);
  const { headers, body } = await get('/');
  expect([headers.connection, await body.text()]).toEqual(['close', 'ok']);
  await draining;
});

test('a connection that has never spoken is ended', async () => {
  const { server, drain, port } = await serving();
  const silent = connect(port, '127.0.0.1');
  const [accepted] = await once(server, 'connection');
  await drain.run(0);
  expect(accepted.destroyed).toBe(true);
  silent.destroy();
});
