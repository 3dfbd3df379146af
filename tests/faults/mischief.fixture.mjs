// Preloaded into the product's processes through NODE_OPTIONS, so that the product needs no hook.
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

const ORDERS_POLL_MS = 200;

function skewClock(skewMs) {
  const trueNow = Date.now;
  Date.now = () => trueNow() + skewMs;
  globalThis.Date = new Proxy(Date, {
    construct: (target, given, subclass) =>
      Reflect.construct(target, given.length > 0 ? given : [Date.now()], subclass),
  });
  console.error(`This clock is off by ${new Date() - trueNow()} ms.`);
}

/** An order names a server's port and a write. Whoever carries it out renames its file. */
function cutOnOrder(folder) {
  let orders = [];
  setInterval(() => {
    try {
      orders = readdirSync(folder)
        .filter((name) => name.endsWith('.json'))
        .map((name) => join(folder, name))
        .map((file) => ({ file, ...JSON.parse(readFileSync(file, 'utf8')) }));
    } catch {
      // An order was being written, or another process has just carried it out.
    }
  }, ORDERS_POLL_MS).unref();

  /** The reply shows that the server has done the write. */
  function loseReply(socket, file) {
    socket.push = (reply) => {
      delete socket.push;
      if (reply === null) return socket.push(reply);
      try {
        renameSync(file, `${file}.done`);
      } catch {
        return socket.push(reply);
      }
      socket.destroy(Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }));
      return false;
    };
  }

  const { write } = Socket.prototype;
  Socket.prototype.write = function (bytes, ...rest) {
    for (const { file, port, pattern } of orders)
      if (this.remotePort === port && new RegExp(pattern, 's').test(String(bytes)))
        loseReply(this, file);
    return write.call(this, bytes, ...rest);
  };
}

const { FAULT_SKEW_MS, FAULT_ORDERS } = process.env;
if (isMainThread && FAULT_SKEW_MS) skewClock(Number(FAULT_SKEW_MS));
if (isMainThread && FAULT_ORDERS) cutOnOrder(FAULT_ORDERS);
