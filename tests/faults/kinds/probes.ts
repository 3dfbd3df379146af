import { waitUntil } from '@crownhead/launcher';

/** Asks again while another fault keeps the server away. */
export async function insist(what, ask) {
  let answer, failure;
  const isAnswered = () =>
    ask().then(
      (value) => ((answer = value), true),
      (error) => ((failure = error), false),
    );
  await waitUntil(what, isAnswered, 120_000).catch((error) => {
    throw new Error(error.message, { cause: failure });
  });
  return answer;
}

/** Gives a wait until one of the service's partitions has been taken anew. */
export async function watchTakeovers({ arena, crowd }, service) {
  const query = `SELECT sum(epoch)::int FROM ${service}.partitions`;
  const read = async () => (await insist('the epochs', () => arena.query(query)))[0].sum;
  const before = await read();
  return () => crowd.until(`a takeover in ${service}`, async () => (await read()) > before);
}

/** Players stay where they are after a fault, so the other gateway may have none. */
export async function busierGateway({ system, crowd }) {
  const loads = () => system.urls.map(crowd.balancer.connectionsTo);
  await crowd.until('a gateway with players', () => loads().some((load) => load > 0));
  const [first, second] = loads();
  return second > first ? 'gateway-2' : 'gateway';
}
