/** Any free port, on loopback only. */
export const ADDRESS = { host: '127.0.0.1', port: 0 };

/** Tells the benchmark where the server listens, and ends this process when the benchmark ends. */
export function announce(server) {
  process.on('disconnect', () => process.exit());
  process.send({ port: server.address().port });
}
