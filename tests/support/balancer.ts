import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { serviceIsReady } from '@crownhead/launcher';

const CHECK_MS = 250;

/**
 * A loopback TCP balancer. A connection goes to the ready gateway that has the fewest, or while
 * none is ready, to the last that was. `gateways` gives their URLs, and is asked anew each time.
 */
export async function startBalancer(gateways) {
  const added = new Set();
  const unready = new Set();
  const links = new Set();
  let loss, lastReady;

  const urls = () => [...gateways(), ...added];
  const linksTo = (url) => [...links].filter((link) => link.url === url);
  const byLoad = (some) => some.toSorted((a, b) => linksTo(a).length - linksTo(b).length);

  async function check(url) {
    if (!(await serviceIsReady(url))) return void unready.add(url);
    unready.delete(url);
    lastReady = url;
  }
  const checks = setInterval(() => urls().forEach(check), CHECK_MS);

  const server = createServer({ noDelay: true }, (client) => {
    const url = byLoad(urls().filter((each) => !unready.has(each)))[0] ?? lastReady ?? urls()[0];
    const target = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    const link = {
      url,
      cut() {
        links.delete(link);
        client.destroy();
        target.destroy();
      },
    };
    links.add(link);
    client.on('error', link.cut).on('close', link.cut).pipe(target);
    target.on('error', link.cut).on('end', () => client.end());
    target.on('data', (bytes) => {
      if (!loss?.pattern.test(bytes.toString('latin1'))) return void client.write(bytes);
      loss.left--;
      if (loss.left === 0) loss = undefined;
      link.cut();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    connectionsTo: (url) => linksTo(url).length,

    /** Takes on a further gateway, and cuts a third of the connections so that it gets some. */
    add(url) {
      added.add(url);
      [...links].filter((_, index) => index % 3 === 0).forEach((link) => link.cut());
    },
    remove: (url) => added.delete(url),

    /** Cuts the next connections on which such a reply comes, instead of passing it on. */
    loseReplies: (pattern, count) => (loss = { pattern, left: count }),

    close() {
      clearInterval(checks);
      for (const link of links) link.cut();
      server.close();
    },
  };
}
