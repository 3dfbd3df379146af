import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { WebSocket, WebSocketServer } from 'ws';

// For a browser, esbuild fails on any import of a Node built-in.
const bundle = () =>
  build({
    entryPoints: [fileURLToPath(new URL('index.ts', import.meta.url))],
    tsconfig: fileURLToPath(new URL('../../../tsconfig.base.json', import.meta.url)),
    platform: 'browser',
    bundle: true,
    globalName: 'crownhead',
    write: false,
    metafile: true,
  });

test('the browser bundle holds no package but zod', async () => {
  const { metafile } = await bundle();
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(new Set(packages)).toEqual(new Set(['zod']));
});

test("the bundle works with a browser's globals alone, over the global WebSocket", async () => {
  const { outputFiles } = await bundle();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) =>
    socket.on('message', (text) => {
      const { id, ply } = JSON.parse(text);
      socket.send(JSON.stringify({ type: 'ack', id, seq: ply + 1 }));
    }),
  );
  await once(server, 'listening');

  const { createClient } = runInNewContext(`${outputFiles[0].text}; crownhead`, {
    ...{ WebSocket, URL, TextEncoder, AbortController, performance },
    ...{ setTimeout, clearTimeout, setInterval, clearInterval },
    crypto: { getRandomValues: (bytes) => crypto.getRandomValues(bytes) },
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const client = createClient({ url, transport: 'socket' });
  try {
    expect(await client.move({ gameId: 'g', ply: 4, move: '11-15' })).toEqual({ seq: 5 });
  } finally {
    client.close();
    server.close();
  }
});
