import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP proxy, to stand for a bad network between a client and the system. */
export async function startProxy(targetUrl, oneWayMs = 0) {
  const later = (pass) => (oneWayMs > 0 ? setTimeout(pass, oneWayMs) : pass());
  const { hostname, port } = new URL(targetUrl);
  const links = new Set();
  const connectedAt = [];
  let refusing = false;
  let losingReplies = false;

  const server = createServer((client) => {
    connectedAt.push(Date.now());
    if (refusing) return void client.destroy();
    const target = connect(Number(port), hostname);
    const link = {
      silent: false,
      cut() {
        links.delete(link);
        client.destroy();
        target.destroy();
      },
    };
    links.add(link);
    client.on('data', (bytes) => link.silent || later(() => target.write(bytes)));
    target.on('data', (bytes) => link.silent || losingReplies || later(() => client.write(bytes)));
    client.on('error', link.cut).on('close', link.cut);
    target.on('error', link.cut).on('close', () => link.silent || later(() => client.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    connectedAt,
    /** Ends every connection. */
    cut() {
      losingReplies = false;
      for (const link of links) link.cut();
    },
    /** The present connections stay open, and carry nothing more. New ones work. */
    silence() {
      for (const link of links) link.silent = true;
    },
    /** Until the next cut, requests arrive and nothing comes back. */
    loseReplies() {
      losingReplies = true;
    },
    goDown() {
      refusing = true;
      proxy.cut();
    },
    comeUp() {
      refusing = false;
    },
    close() {
      proxy.cut();
      server.close();
    },
  };
  return proxy;
}
